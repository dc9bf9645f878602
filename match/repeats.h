// Engines that play alike from the same opening give the same game again, which is no new evidence.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "records/stored_game.h"

namespace ringside {

// An exact repeat has an earlier game's players, colours, start, actions and result.
class ExactRepeats {
 public:
  // Takes each slot once. True if the game completes a pair that shares no game with a pair before it that
  // counts.
  bool completes_new_pair(const StoredGame& stored);

  std::uint64_t games() const { return repeated_games_; }
  std::uint64_t pairs_left_out() const { return pairs_left_out_; }

 private:
  std::unordered_map<std::uint64_t, bool> is_counted_;       // by the digest of each different game
  std::unordered_map<std::uint64_t, std::uint64_t> halves_;  // the digest of a pair's only game so far
  std::uint64_t repeated_games_ = 0;
  std::uint64_t pairs_left_out_ = 0;
};

}  // namespace ringside
