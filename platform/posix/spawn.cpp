#include "platform/spawn.h"

#include <unistd.h>

#include <cstdlib>
#include <sstream>
#include <string>

#include "platform/posix/process_group.h"

namespace ringside {

std::vector<std::filesystem::path> program_folders() {
  const char* path = std::getenv("PATH");  // NOLINT(concurrency-mt-unsafe): nothing here sets it
  std::istringstream list(path == nullptr ? "" : path);
  std::vector<std::filesystem::path> folders;
  for (std::string folder; std::getline(list, folder, ':');) folders.emplace_back(folder);
  return folders;
}

std::vector<std::filesystem::path> program_spellings(const std::filesystem::path& name) { return {name}; }

bool may_be_program(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

bool is_executable(const std::filesystem::path& file) { return access(file.c_str(), X_OK) == 0; }

Status open_in_browser(const std::string& address) {
#ifdef __APPLE__
  return launch({"open", {address}});
#else
  return launch({"xdg-open", {address}});
#endif
}

}  // namespace ringside
