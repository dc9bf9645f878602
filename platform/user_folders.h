// Where the system wants a user's files of each kind.
#pragma once

#include <filesystem>

#include "platform/result.h"

namespace ringside {

// Ringside's own folder for what can be made again: "ringside" under XDG_CACHE_HOME, LOCALAPPDATA or
// HOME/.cache, whichever is set first. It may not exist yet.
Result<std::filesystem::path> user_cache_folder();

// The same for a person's own work: under XDG_DATA_HOME, APPDATA or HOME/.local/share.
Result<std::filesystem::path> user_data_folder();

}  // namespace ringside
