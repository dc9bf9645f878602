// One player's Elo, from games against a ladder of levels whose Elo is known.
#pragma once

#include <cstdint>
#include <span>

#include "match/statistics/ratings.h"

namespace ringside {

enum class Beyond : std::uint8_t { kNeither, kBelow, kAbove };

struct LadderRating {
  Interval elo;
  std::size_t nearest = 0;           // the level's place on the ladder, from 0
  Beyond beyond = Beyond::kNeither;  // whether the whole interval lies off one end of the ladder
};

// How far off either end of the ladder the scale goes.
inline constexpr int kLadderReach = 1200;

// The median and the middle 95% of the posterior, from an even prior over the scale. So a clean sweep gives
// finite figures, and choosing each opponent by the results so far biases nothing. `ladder` is each level's
// Elo, in rising order, and `encounters` holds the player's pairs against each.
LadderRating rate_on_ladder(std::span<const int> ladder, std::span<const Encounter> encounters);

}  // namespace ringside
