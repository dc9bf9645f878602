#include "match/folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <set>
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
GamesRead add_games(const fs::path& folder, std::string_view label, Standings& standings,
                    const std::function<void(const StoredGame&, GamePlace)>& on_game = {}) {
  const fs::path path = folder / kGamesFileName;
  if (!fs::is_regular_file(path)) return {};
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  StoredGameReader reader(file);
  std::uint64_t count = 0;
  while (const std::optional<Result<StoredGame>> stored = reader.next()) {
    const std::uint64_t counted = standings.games();
    const Status added = *stored ? standings.add(**stored, {++count, label}) : stored->error();
    if (!added) {
      throw std::runtime_error(fmt::format("{}: {}; delete that line, and `match` will play its game again",
                                           path.string(), added.error().message));
    }
    if (on_game && standings.games() > counted) on_game(**stored, {count, label});
  }
  return {count, reader.intact_size()};
}

// Takes the levels out of `digests`, and gives the digest of the program that plays them.
std::string take_out_levels(const Tournament& tournament, Digests& digests) {
  std::string program;
  for (std::size_t level = 1; level <= tournament.ladder.size(); ++level) {
    const auto files = digests.extract(tournament.players[level].name);
    if (files && !files.mapped().empty()) program = files.mapped().begin()->second;
  }
  return program;
}

}  // namespace

TournamentFolder::TournamentFolder(const fs::path& path, const Manifest& manifest, ChangedFiles changed_files)
    : path_(path),
      manifest_(manifest),
      games_(path / kGamesFileName),
      standings_(manifest.tournament, !manifest.shard.is_whole()) {
  if (games_.size() == 0 && !fs::exists(path / kManifestFileName)) write_manifest(path, manifest);
  const Manifest stored = read_manifest(path);
  const Tournament& tournament = manifest.tournament;
  const bool has_entrants = tournament.players.size() > stored.tournament.players.size();
  Manifest grown = stored;
  if (has_entrants)
    grown.tournament.add_entrants(std::span(tournament.players).subspan(stored.tournament.players.size()));
  grown.tournament.rounds = std::max(stored.tournament.rounds, tournament.rounds);
  if (const std::optional<std::string> differs = difference(grown, manifest)) {
    throw std::runtime_error(
        fmt::format("{} holds a different tournament: {}{}", path.string(), *differs,
                    differs->starts_with("engine") && tournament.ladder.empty() && !tournament.sprt
                        ? "; a new version joins under a name of its own"
                        : ""));
  }
  const GamesRead read = add_games(path, "", standings_);
  stored_count_ = read.count;

  Digests before = stored.digests;
  Digests now = manifest.digests;
  // A level keeps its strength from one release to the next, so that change is only noted.
  const bool has_new_levels = take_out_levels(tournament, before) != take_out_levels(tournament, now);
  std::string changes = describe_changes(before, now);
  if (changes.empty()) {
    for (const auto& [engine, files] : before) manifest_.digests[engine] = files;
  }
  manifest_.changes = stored.changes;
  if (stored_count_ > 0) {
    expect_allowed(changes, path, changed_files);
    if (changes.empty() && has_new_levels) changes = "Ringside, which plays the levels, has changed";
    if (!changes.empty())
      manifest_.changes.push_back(fmt::format("{} since game {}", changes, stored_count_));
  }
  // A shard takes entrants even if none of their games fall to it.
  const bool goes_on = has_entrants || (!standings_.is_decided() &&
                                        standings_.games() < shard().share_of(standings_.schedule()));
  if (!goes_on) manifest_ = stored;
  if (to_json(manifest_) != to_json(stored)) write_manifest(path, manifest_);
  for (const std::string& change : manifest_.changes) standings_.note_change(change);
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
  std::set<std::uint64_t> shards;
  for (const std::string& path : paths) {
    const Manifest part = read_manifest(path);
    whole.tournament.rounds = std::max(whole.tournament.rounds, part.tournament.rounds);
    shards.insert(part.shard.number);
  }
  Tournament judged = whole.tournament;
  if (options.sprt) judged.sprt = options.sprt;
  validate(judged).or_throw();
  Standings standings(std::move(judged), shards.size() < whole.shard.count);

  std::string digests_source = paths.front();
  for (const std::string& path : paths) {
    Manifest part = read_manifest(path);
    part.tournament.rounds = whole.tournament.rounds;
    part.shard = whole.shard;
    if (const std::optional<std::string> differs = difference(whole, part)) {
      throw std::runtime_error(
          fmt::format("{} holds a different tournament from {}: {}{}", path, paths.front(), *differs,
                      whole.shard.is_whole() ? "; `ringside ratings` puts different ones on one list" : ""));
    }
    if (whole.digests.empty()) std::tie(whole.digests, digests_source) = std::tie(part.digests, path);
    if (const std::string changed = describe_changes(whole.digests, part.digests); !changed.empty()) {
      const std::string change = fmt::format("{} between {} and {}", changed, digests_source, path);
      if (options.changed_files == ChangedFiles::kRefused)
        throw std::runtime_error(change + "; --allow-changed merges them all the same");
      standings.note_change(change);
    }
    const std::string label = paths.size() > 1 ? path : "";
    for (const std::string& change : part.changes)
      standings.note_change(label.empty() ? change : fmt::format("{} of {}", change, label));
    add_games(path, label, standings, options.on_game);
  }
  return standings;
}

}  // namespace ringside
