#include "platform/files.h"

#include "platform/windows/system.h"

namespace ringside {

// NUL, CON and pipes all have full names in the namespace of devices.
bool is_stream(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::absolute(path, ignored).native().starts_with(LR"(\\.\)");
}

std::error_code rename_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
  // A file cannot be replaced while it is open, and virus scanners open each new one for a moment.
  constexpr int kAttempts = 40;
  constexpr DWORD kMillisecondsBetween = 50;
  for (int attempt = 1;; ++attempt) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return {};
    const std::error_code failure = last_error();
    const bool may_be_open =
        failure.value() == ERROR_ACCESS_DENIED || failure.value() == ERROR_SHARING_VIOLATION;
    if (!may_be_open || attempt == kAttempts) return failure;
    Sleep(kMillisecondsBetween);
  }
}

}  // namespace ringside
