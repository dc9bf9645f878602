// The file that says which tournament a folder holds.
#pragma once

#include "match/engine_files.h"
#include "match/tournament.h"

namespace ringside {

inline constexpr std::string_view kManifestFileName = "tournament.json";
inline constexpr std::size_t kLargestManifest = std::size_t{1} << 20;

// What a command needs to go on from the folder alone. Paths are relative to the folder, so that it can move
// along with its engines.
struct Origin {
  Keys each;
  std::string book;  // a built-in one's name, or a path; empty if it is unknown
  std::optional<std::size_t> book_length;
  std::string book_encoding;
  std::map<std::string, std::string>
      directories;  // by engine, the working directory that it was entered from
};

struct Manifest {
  Tournament tournament;
  Shard shard;
  Digests digests;                   // may be empty
  std::vector<std::string> changes;  // a sentence for each time that a file was allowed to change
  Origin origin;
};

std::string to_json(const Manifest& manifest);
Result<Manifest> parse_manifest(std::string_view text);

// The first thing that differs in the tournament or the shard, like "seed is 1 there and 2 here".
std::optional<std::string> difference(const Manifest& there, const Manifest& here);

}  // namespace ringside
