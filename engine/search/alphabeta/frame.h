// One position of the line that a thread is searching, and the values that still matter there.
#pragma once

#include <algorithm>
#include <array>

#include "engine/eval/evaluator.h"
#include "engine/search/alphabeta/correction.h"

namespace ringside::alphabeta {

inline constexpr int kMaxPly = Evaluator::kMaxPly - 1;

// A value at or below alpha, or at or above beta, need only be a bound.
struct Window {
  Value alpha = -kInfinite;
  Value beta = kInfinite;

  Window negated() const { return {-beta, -alpha}; }
  // Asks only whether alpha can be beaten.
  Window scout() const { return {alpha, alpha + 1}; }
};

struct Frame {
  // Most positions are only evaluated. Where the appraisal is remembered, `position` is left out of date, and
  // the action that leads to it waits here until the search goes further.
  Action unplayed;
  Action killer;
  Side actor = Side::kWhite;
  bool is_quiet = false;    // the game goes on, and no removal is due
  bool threatened = false;  // as in Appraisal
  Value evaluation = 0;     // only where is_quiet
  int ply = 0;
  int line_length = 0;
  Key key = 0;
  RingKeys ring_keys;
  Position position;
  std::array<Action, kMaxPly + 1> line;

  // The frames of a line stand side by side.
  Frame& child() { return this[1]; }
  const Frame& child() const { return this[1]; }

  // For this frame's actor. A child that is not quiet has no evaluation, and counts as no change.
  Value child_evaluation() const {
    if (!child().is_quiet) return is_quiet ? evaluation : 0;
    return child().actor == actor ? child().evaluation : -child().evaluation;
  }

  // Makes its line `action`, followed by the child's.
  void extend_line(Action action) {
    line[0] = action;
    std::copy_n(child().line.begin(), child().line_length, line.begin() + 1);
    line_length = child().line_length + 1;
  }
};

}  // namespace ringside::alphabeta
