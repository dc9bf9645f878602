// A tournament's folder: its manifest and its games. Failures throw std::runtime_error.
#pragma once

#include "match/journal.h"
#include "match/manifest.h"
#include "match/standings.h"

namespace ringside {

// A folder that is being played into, which no other process can open meanwhile.
class TournamentFolder {
 public:
  // Makes the folder, or takes up the games in it. Refuses one that holds another tournament or shard, or
  // more rounds. `manifest` may add rounds and entrants.
  TournamentFolder(const std::filesystem::path& path, const Manifest& manifest,
                   ChangedFiles changed_files = ChangedFiles::kRefused);

  const Standings& standings() const { return standings_; }
  const std::filesystem::path& path() const { return path_; }
  const Manifest& manifest() const { return manifest_; }
  Shard shard() const { return manifest_.shard; }
  GamePlace store(const StoredGame& stored);

 private:
  std::filesystem::path path_;
  Manifest manifest_;
  Journal games_;
  Standings standings_;
  std::uint64_t stored_count_ = 0;
};

// Nothing if no tournament has been begun there.
std::optional<Manifest> find_manifest(const std::filesystem::path& folder);

struct MergeOptions {
  std::optional<Sprt> sprt;  // judges the games, in place of the tournament's own
  ChangedFiles changed_files = ChangedFiles::kRefused;
  std::function<void(const StoredGame&, GamePlace)> on_game;  // for each that counts
};

// The games of all of the folders, which must hold shards or runs of one tournament. They may be in use.
Standings merge_folders(const std::vector<std::string>& paths, const MergeOptions& options = {});

}  // namespace ringside
