// What the search knows of one of the root's actions.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/search/alphabeta/window.h"
#include "engine/search/report.h"

namespace ringside::alphabeta {

// A later iteration prunes other lines and may miss what an earlier one proved, so proofs are kept apart from
// the latest value, which always lies between them.
struct Choice {
  std::vector<Action> line;  // never empty
  Value value = 0;
  Bound bound = Bound::kExact;
  int depth = 1;
  std::uint64_t nodes = 0;
  Value floor = -kInfinite;   // the quickest win that is proved, or a draw
  Value ceiling = kInfinite;  // the quickest loss that is proved, or a draw

  Action action() const { return line.front(); }
  bool is_drawn() const { return floor == 0 && ceiling == 0; }

  // Takes note of what a search in `window` has proved, and returns its `result` as far as the proofs allow.
  Value reconcile(Value result, Window window) {
    if (result >= kProven && result > window.alpha) floor = std::max(floor, result);
    if (result <= -kProven && result < window.beta) prove_at_most(result);
    return std::clamp(result, floor, std::max(floor, ceiling));
  }

  void prove_at_most(Value limit) {
    ceiling = std::min(ceiling, limit);
    keep_below(limit);
  }

  void keep_below(Value limit) {
    if (value <= std::max(limit, floor)) return;
    value = std::max(limit, floor);
    bound = Bound::kUpper;
    // What followed was for the higher value.
    if (is_proven(value)) line.resize(1);
  }
};

}  // namespace ringside::alphabeta
