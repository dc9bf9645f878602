// From the searches' values to the scores that users see.
#pragma once

#include "engine/eval/value.h"
#include "engine/search/report.h"

namespace ringside {

// A line with its score and chances filled in, for a search from `root`.
Line scored_line(const Position& root, Value value);

// The same for a draw that is proven.
Line drawn_line();

// The inverse of scored_line(), to the nearest centipoint.
Value value_of(const Score& score);

}  // namespace ringside
