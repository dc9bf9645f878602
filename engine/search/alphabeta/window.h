// The values that still matter to a search.
#pragma once

#include "engine/eval/value.h"

namespace ringside::alphabeta {

// A value at or below alpha, or at or above beta, need only be a bound.
struct Window {
  Value alpha = -kInfinite;
  Value beta = kInfinite;

  Window negated() const { return {-beta, -alpha}; }
  // Asks only whether alpha can be beaten.
  Window scout() const { return {alpha, alpha + 1}; }
};

}  // namespace ringside::alphabeta
