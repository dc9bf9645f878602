#include "platform/spawn.h"

#include "platform/windows/system.h"

// It needs windows.h first.
#include <shellapi.h>

#include <cstdlib>
#include <sstream>

namespace ringside {
namespace {

// It can be started, but not opened, so only its entry in the folder tells what it is.
bool is_execution_alias(const std::filesystem::path& path) {
  constexpr DWORD kAliasTag = 0x8000001B;  // IO_REPARSE_TAG_APPEXECLINK, which older MinGW headers lack
  WIN32_FIND_DATAW entry{};
  const HANDLE search = FindFirstFileW(path.c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return false;
  FindClose(search);
  return (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && entry.dwReserved0 == kAliasTag;
}

}  // namespace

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

bool may_be_program(const std::filesystem::path& path) {
  std::error_code ignored;
  return is_execution_alias(path) || std::filesystem::is_regular_file(path, ignored);
}

// Not a batch file, whose arguments a shell would interpret.
bool is_executable(const std::filesystem::path& file) {
  DWORD kind = 0;
  return is_execution_alias(file) || GetBinaryTypeW(file.c_str(), &kind);
}

Status open_in_browser(const std::string& address) {
  constexpr INT_PTR kLastFailure = 32;
  const HINSTANCE result =
      ShellExecuteW(nullptr, L"open", wide(address).c_str(), nullptr, nullptr, SW_SHOWNORMAL);
  if (reinterpret_cast<INT_PTR>(result) > kLastFailure) return Ok{};
  return Error{"Windows found no browser"};
}

}  // namespace ringside
