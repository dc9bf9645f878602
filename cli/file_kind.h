// Telling Ringside's own files apart, by what they hold.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace ringside::cli {

enum class FileKind : std::uint8_t {
  kPage,
  kLog,
  kReport,  // standings or a review, as JSON
  kBook,
  kRecords,
  kPuzzles,
  kTournament,
  kNetwork,
  kSamples,
  kCheckpoint,
  kLibrary,  // as the page saves it
  kProgram,  // anyone's, since it may be an engine of a tournament
};

// Like "a network".
std::string_view describe(FileKind kind);

// Nothing for a file that is missing, empty or someone else's. The files of a tournament's folder are known
// by their names, even before they exist.
std::optional<FileKind> kind_of_file(const std::filesystem::path& path);

// The same, but nothing for a file that games can be read from.
std::optional<FileKind> kind_without_games(const std::filesystem::path& path);

}  // namespace ringside::cli
