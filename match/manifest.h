// The file that says which tournament a folder holds.
#pragma once

#include "match/engine_files.h"
#include "match/tournament.h"

namespace ringside {

inline constexpr std::string_view kManifestFileName = "tournament.json";
inline constexpr std::size_t kLargestManifest = std::size_t{1} << 20;

struct Manifest {
  Tournament tournament;
  Shard shard;
  Digests digests;                   // the first release stored none
  std::vector<std::string> changes;  // a sentence for each time that a file was allowed to change
};

std::string to_json(const Manifest& manifest);
Result<Manifest> parse_manifest(std::string_view text);

// The first thing that differs in the tournament or the shard, like "seed is 1 there and 2 here".
std::optional<std::string> difference(const Manifest& there, const Manifest& here);

}  // namespace ringside
