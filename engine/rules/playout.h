// Uniformly random play.
#pragma once

#include "engine/rules/position.h"
#include "engine/support/random.h"

namespace ringside {

// The game must not be over.
Action random_action(const Position& position, Random& random);

// How many games ended in each way.
class Outcomes {
 public:
  void add(Outcome outcome) { ++counts_[static_cast<int>(outcome)]; }
  std::uint64_t operator[](Outcome outcome) const { return counts_[static_cast<int>(outcome)]; }

 private:
  std::array<std::uint64_t, 4> counts_{};
};

// Plays games out with uniformly random actions. Several are faster together. One game alone is the one that
// random_action() gives for the same random numbers.
Outcomes random_playouts(const Position& start, std::uint64_t count, Random& random);

}  // namespace ringside
