#include "platform/own_process.h"

#include "platform/windows/system.h"

namespace ringside {

Result<std::string> own_program_path() {
  constexpr DWORD kLongestPath = 32768;
  std::wstring path(kLongestPath, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
  if (path.empty()) return Error{"cannot find this program's own file: " + last_error().message()};
  return std::filesystem::path(path).string();
}

// A stack costs only what is used of it, and handles have no limit to speak of.
void make_room_for_many_threads() {}

}  // namespace ringside
