// From the searches' values to the scores that users see.
#pragma once

#include "engine/eval/value.h"
#include "engine/search/report.h"

namespace ringside {

// For a search of so many `nodes` from `root`. The same value is worth more after a longer search, since both
// sides are expected to play on as well as that.
Score score_of(const Position& root, Value value, std::uint64_t nodes);

// A line with that score, and its chances.
Line scored_line(const Position& root, Value value, std::uint64_t nodes);

// The same for a draw that is proven.
Line drawn_line();

// The verdict must be known.
Value value_of(const Proof& proof);

}  // namespace ringside
