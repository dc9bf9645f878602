#include "platform/programs.h"

#include "platform/spawn.h"
#include "platform/windows/system.h"

// It needs windows.h first.
#include <shellapi.h>

#include <cstdlib>
#include <sstream>

namespace ringside {

std::vector<std::filesystem::path> program_folders() {
  const wchar_t* path = _wgetenv(L"PATH");
  std::wistringstream list(path == nullptr ? L"" : path);
  std::vector<std::filesystem::path> folders;
  for (std::wstring folder; std::getline(list, folder, L';');) {
    std::erase(folder, L'"');
    folders.emplace_back(folder);
  }
  return folders;
}

std::vector<std::filesystem::path> program_spellings(const std::filesystem::path& name) {
  return {name.native() + L".exe", name};
}

// Not a batch file, whose arguments a shell would interpret.
bool is_executable(const std::filesystem::path& file) {
  DWORD kind = 0;
  return GetBinaryTypeW(file.c_str(), &kind);
}

Status open_in_browser(const std::string& address) {
  constexpr INT_PTR kLastFailure = 32;
  const HINSTANCE result =
      ShellExecuteW(nullptr, L"open", wide(address).c_str(), nullptr, nullptr, SW_SHOWNORMAL);
  if (reinterpret_cast<INT_PTR>(result) > kLastFailure) return Ok{};
  return Error{"Windows found no browser"};
}

}  // namespace ringside
