#include "platform/user_folders.h"

#include <cstdlib>
#include <initializer_list>
#include <utility>

namespace ringside {
namespace {

// Each choice is a variable of the environment, and a path below the folder that it names.
Result<std::filesystem::path> first_user_folder(
    std::initializer_list<std::pair<const char*, const char*>> choices) {
  for (const auto& [variable, folder] : choices) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0') return std::filesystem::path(value) / folder;
  }
  return Error{"there is no home folder"};
}

}  // namespace

Result<std::filesystem::path> user_cache_folder() {
  return first_user_folder(
      {{"XDG_CACHE_HOME", "ringside"}, {"LOCALAPPDATA", "ringside"}, {"HOME", ".cache/ringside"}});
}

Result<std::filesystem::path> user_data_folder() {
  return first_user_folder(
      {{"XDG_DATA_HOME", "ringside"}, {"APPDATA", "ringside"}, {"HOME", ".local/share/ringside"}});
}

}  // namespace ringside
