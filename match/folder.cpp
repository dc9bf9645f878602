#include "match/folder.h"

#include <fmt/core.h>

#include <fstream>

#include "engine/support/binary_file.h"
#include "platform/files.h"

namespace ringside {
namespace {

namespace fs = std::filesystem;

Manifest read_manifest(const fs::path& folder) {
  const fs::path path = folder / kManifestFileName;
  if (!fs::is_directory(folder)) throw std::runtime_error("there is no folder " + folder.string());
  if (!fs::exists(path))
    throw std::runtime_error(
        fmt::format("{} holds no tournament: it has no {}", folder.string(), kManifestFileName));
  const Result<std::string> text = read_whole_file(path.string(), kLargestManifest);
  Result<Manifest> manifest = text ? parse_manifest(*text) : text.error();
  if (!manifest) throw std::runtime_error(fmt::format("{}: {}", path.string(), manifest.error().message));
  return std::move(*manifest);
}

void write_manifest(const fs::path& folder, const Manifest& manifest) {
  replace_file((folder / kManifestFileName).string(), to_json(manifest)).or_throw();
}

// Gives the size of the file, without a last line that was cut short.
std::uint64_t add_games(const fs::path& folder, Standings& standings) {
  const fs::path path = folder / kGamesFileName;
  if (!fs::is_regular_file(path)) return 0;
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  StoredGameReader reader(file);
  while (const std::optional<Result<StoredGame>> stored = reader.next()) {
    const Status added = *stored ? standings.add(**stored) : stored->error();
    if (!added) {
      throw std::runtime_error(fmt::format("{}: {}; delete that line, and `match` will play its game again",
                                           path.string(), added.error().message));
    }
  }
  return reader.intact_size();
}

const fs::path& created(const fs::path& folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure)
    throw std::runtime_error(
        fmt::format("cannot make the folder {}: {}", folder.string(), failure.message()));
  return folder;
}

}  // namespace

TournamentFolder::TournamentFolder(const fs::path& path, const Manifest& manifest)
    : games_(created(path) / kGamesFileName),
      standings_(manifest.tournament, !manifest.shard.is_whole()),
      shard_(manifest.shard) {
  if (games_.size() == 0 && !fs::exists(path / kManifestFileName)) write_manifest(path, manifest);
  if (const std::optional<std::string> differs = difference(read_manifest(path), manifest)) {
    throw std::runtime_error(fmt::format("{} holds a different tournament: {}", path.string(), *differs));
  }
  games_.keep(add_games(path, standings_));
}

void TournamentFolder::store(const StoredGame& stored) {
  games_.append(to_stored_line(stored));
  standings_.add(stored).or_throw();
}

Standings merge_folders(const std::vector<std::string>& paths) {
  const Manifest first = read_manifest(paths.front());
  Standings standings(first.tournament, !first.shard.is_whole());
  for (const std::string& path : paths) {
    const Manifest manifest{read_manifest(path).tournament, first.shard};
    if (const std::optional<std::string> differs = difference(first, manifest)) {
      throw std::runtime_error(
          fmt::format("{} holds a different tournament from {}: {}", path, paths.front(), *differs));
    }
    add_games(path, standings);
  }
  return standings;
}

}  // namespace ringside
