// What `match` and `rate` share: their flags for a run, and the run itself.
#pragma once

#include <cstdint>
#include <string>

#include "cli/flags.h"
#include "match/standings.h"

namespace ringside::cli {

struct RunFlags {
  std::string out;
  std::string book;
  int book_length = -1;
  std::uint64_t seed = 1;
  int concurrency = 1;
  std::string log;
  bool allow_changed = false;

  void add_to(Flags& flags);
};

// Refuses whatever it can before it makes the folder, and then plays the games that are missing, until they
// are done or it is stopped. It sets the tournament's seed and book.
Standings play_tournament(Tournament tournament, Shard shard, const RunFlags& given);

// Throws if it was stopped.
void expect_finished(const Standings& standings, Shard shard);

}  // namespace ringside::cli
