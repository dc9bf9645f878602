// What files.cpp needs from each system, beyond the standard library.
#pragma once

#include <filesystem>
#include <system_error>

namespace ringside {

// A device, a pipe, or this process's own output: something to write to, and never to replace.
bool is_stream(const std::filesystem::path& path);

// Renames a file over another in the same folder, in one step that survives a power cut.
std::error_code rename_durably(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace ringside
