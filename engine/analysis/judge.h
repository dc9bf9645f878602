// The searches behind a review. Each starts afresh and gets the same effort, so that values can be compared.
#pragma once

#include <cstdint>
#include <stop_token>
#include <unordered_map>
#include <vector>

#include "engine/engine.h"

namespace ringside {

// What a whole turn leads to, for the side that made it.
struct Verdict {
  double value = 0.5;   // the expected result
  bool is_won = false;  // with proof
  bool is_over = false;
  std::vector<Action> line;  // the turn, and the play expected after it
};

// Throws std::runtime_error if the engine fails, or a stop is requested.
class Judge {
 public:
  Judge(std::uint64_t nodes, std::stop_token stop);

  // `actions` and then the engine's choices, until the other side has to act.
  std::vector<Action> complete_turn(const Position& before, std::vector<Action> actions);
  Verdict weigh(const Position& before, const std::vector<Action>& turn);

 private:
  const Line& search(const Position& position);

  Engine engine_;
  std::uint64_t nodes_;
  std::stop_token stop_;
  // The search that weighs one turn is also the one that proposes the next.
  std::unordered_map<Key, Line> searched_;
};

}  // namespace ringside
