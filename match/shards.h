// The shards of a tournament whose folders lie side by side.
#pragma once

#include <chrono>
#include <filesystem>
#include <map>

#include "match/manifest.h"
#include "match/standings.h"

namespace ringside {

struct SiblingShard {
  std::filesystem::path folder;
  Manifest manifest;
};

// The other shards beside `folder` whose engines and settings are those of `manifest`, but for the book and
// the rounds.
std::vector<SiblingShard> sibling_shards(const std::filesystem::path& folder, const Manifest& manifest);

// Follows the games of a shard and its siblings, as they are stored.
class MergedShards {
 public:
  MergedShards(std::filesystem::path folder, Manifest manifest);

  // Of all that is stored now. So that reading takes little of the time, it is sometimes put off, and then
  // there is no verdict.
  SprtVerdict verdict();

 private:
  struct Source {
    std::filesystem::path games;
    std::uint64_t size_read = 0;
  };

  void read_on(Source& source);

  std::filesystem::path folder_;
  Manifest manifest_;
  Standings standings_;
  std::map<std::uint64_t, Source> sources_;  // by the shard's number
  std::chrono::steady_clock::time_point next_read_;
};

}  // namespace ringside
