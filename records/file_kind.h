// The marks by which Ringside knows its own outputs.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace ringside {

// A tournament is a folder, which checks itself.
enum class FileKind : std::uint8_t { kPage, kLog, kBook, kNetwork, kSamples, kCheckpoint, kTournament };

// A book's first line, without which it could not be told from a person's list of games.
inline constexpr std::string_view kBookMark = "# Openings from 'ringside book'";

// Nothing for a file with no mark.
std::optional<FileKind> kind_of_file(const std::filesystem::path& path);

}  // namespace ringside
