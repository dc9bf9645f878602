#include "platform/user_folders.h"

#include <cstdlib>
#include <utility>

namespace ringside {

Result<std::filesystem::path> user_cache_folder() {
  for (const auto& [variable, folder] :
       {std::pair("XDG_CACHE_HOME", "ringside"), std::pair("LOCALAPPDATA", "ringside"),
        std::pair("HOME", ".cache/ringside")}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0') return std::filesystem::path(value) / folder;
  }
  return Error{"there is no home folder"};
}

}  // namespace ringside
