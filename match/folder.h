// A tournament's folder: its manifest and its games. Failures throw std::runtime_error.
#pragma once

#include "match/journal.h"
#include "match/manifest.h"
#include "match/standings.h"

namespace ringside {

// A folder that is being played into, which no other process can open meanwhile.
class TournamentFolder {
 public:
  // Makes the folder, or takes up the games in it. Refuses one that holds another tournament or shard.
  TournamentFolder(const std::filesystem::path& path, const Manifest& manifest);

  const Standings& standings() const { return standings_; }
  Shard shard() const { return shard_; }
  void store(const StoredGame& stored);

 private:
  Journal games_;
  Standings standings_;
  Shard shard_;
};

// The games of all of the folders, which must hold shards or runs of one tournament. They may be in use.
Standings merge_folders(const std::vector<std::string>& paths);

}  // namespace ringside
