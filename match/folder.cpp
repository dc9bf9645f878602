#include "match/folder.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <fstream>
#include <tuple>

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

struct GamesRead {
  std::uint64_t count = 0;
  std::uint64_t size = 0;  // without a last line that was cut short
};

// `label` names the folder in messages about its games.
GamesRead add_games(const fs::path& folder, std::string_view label, Standings& standings) {
  const fs::path path = folder / kGamesFileName;
  if (!fs::is_regular_file(path)) return {};
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  StoredGameReader reader(file);
  std::uint64_t count = 0;
  while (const std::optional<Result<StoredGame>> stored = reader.next()) {
    const Status added = *stored ? standings.add(**stored, {++count, label}) : stored->error();
    if (!added) {
      throw std::runtime_error(fmt::format("{}: {}; delete that line, and `match` will play its game again",
                                           path.string(), added.error().message));
    }
  }
  return {count, reader.intact_size()};
}

// Empty if none has.
std::string list_changed(const Digests& before, const Digests& now) {
  constexpr std::size_t kMostNamed = 3;
  std::vector<std::string> files = changed_files(before, now);
  if (files.empty()) return "";
  const std::size_t count = files.size();
  if (count > kMostNamed + 1) {
    files.resize(kMostNamed);
    files.push_back(fmt::format("{} more files", count - kMostNamed));
  }
  return fmt::format("{} {} changed", fmt::join(files, " and "), count == 1 ? "has" : "have");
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

TournamentFolder::TournamentFolder(const fs::path& path, const Manifest& manifest, ChangedFiles changed_files)
    : games_(created(path) / kGamesFileName),
      standings_(manifest.tournament, !manifest.shard.is_whole()),
      shard_(manifest.shard) {
  if (games_.size() == 0 && !fs::exists(path / kManifestFileName)) write_manifest(path, manifest);
  const Manifest stored = read_manifest(path);
  Manifest next = stored;
  next.tournament.rounds = std::max(stored.tournament.rounds, manifest.tournament.rounds);
  if (const std::optional<std::string> differs = difference(next, manifest)) {
    throw std::runtime_error(fmt::format("{} holds a different tournament: {}", path.string(), *differs));
  }
  const GamesRead read = add_games(path, "", standings_);
  stored_count_ = read.count;

  const std::string changed = list_changed(stored.digests, manifest.digests);
  if (!changed.empty() && stored_count_ > 0) {
    if (changed_files == ChangedFiles::kRefused) {
      throw std::runtime_error(
          fmt::format("{} since the games in {} were played; give another --out, or --allow-changed to mix "
                      "new games with those",
                      changed, path.string()));
    }
    next.changes.push_back(fmt::format("{} since game {}", changed, stored_count_));
  }
  const bool will_play =
      !standings_.is_decided() && standings_.games() < shard_.share_of(standings_.schedule());
  if (!changed.empty() || stored.digests.empty()) next.digests = manifest.digests;
  if (will_play && to_json(next) != to_json(stored)) write_manifest(path, next);
  for (const std::string& change : (will_play ? next : stored).changes) standings_.note_change(change);
  games_.keep(read.size);
}

GamePlace TournamentFolder::store(const StoredGame& stored) {
  games_.append(to_stored_line(stored));
  const GamePlace place{++stored_count_};
  standings_.add(stored, place).or_throw();
  return place;
}

std::optional<Manifest> find_manifest(const fs::path& folder) {
  std::error_code ignored;
  if (!fs::exists(folder / kManifestFileName, ignored)) return std::nullopt;
  return read_manifest(folder);
}

Standings merge_folders(const std::vector<std::string>& paths, const MergeOptions& options) {
  // Some shards may have been given more rounds already.
  Manifest whole = read_manifest(paths.front());
  for (const std::string& path : paths)
    whole.tournament.rounds = std::max(whole.tournament.rounds, read_manifest(path).tournament.rounds);
  Tournament judged = whole.tournament;
  if (options.sprt) judged.sprt = options.sprt;
  validate(judged).or_throw();
  Standings standings(std::move(judged), !whole.shard.is_whole());

  std::string digests_source = paths.front();
  for (const std::string& path : paths) {
    Manifest part = read_manifest(path);
    part.tournament.rounds = whole.tournament.rounds;
    part.shard = whole.shard;
    if (const std::optional<std::string> differs = difference(whole, part)) {
      throw std::runtime_error(
          fmt::format("{} holds a different tournament from {}: {}", path, paths.front(), *differs));
    }
    if (whole.digests.empty()) std::tie(whole.digests, digests_source) = std::tie(part.digests, path);
    if (const std::string changed = list_changed(whole.digests, part.digests); !changed.empty()) {
      const std::string change = fmt::format("{} between {} and {}", changed, digests_source, path);
      if (options.changed_files == ChangedFiles::kRefused)
        throw std::runtime_error(change + "; --allow-changed merges them all the same");
      standings.note_change(change);
    }
    const std::string label = paths.size() > 1 ? path : "";
    for (const std::string& change : part.changes)
      standings.note_change(label.empty() ? change : fmt::format("{} of {}", change, label));
    add_games(path, label, standings);
  }
  return standings;
}

}  // namespace ringside
