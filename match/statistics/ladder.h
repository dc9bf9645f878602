// One player's Elo, from games against a ladder of levels whose Elo has been measured.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "match/statistics/ratings.h"

namespace ringside {

// From level 1 up: the sums of the steps in docs/strength.md. The last level has no limit, and so no Elo, of
// its own.
inline constexpr std::array<int, 19> kLevelElo = {0,    141,  324,  480,  661,  781,  901,  1037, 1173, 1347,
                                                  1555, 1694, 1865, 2018, 2200, 2368, 2580, 2771, 2901};

// The standard error of the scale at `elo`, from that of each measured step below it.
double ladder_error(double elo);

enum class Beyond : std::uint8_t { kNeither, kBelow, kAbove };

struct LadderRating {
  Interval elo;
  std::size_t nearest = 0;           // the level's place on the ladder, from 0
  Beyond beyond = Beyond::kNeither;  // whether the player is surely off one end of the ladder
};

// How far off either end of the ladder the scale goes.
inline constexpr int kLadderReach = 1200;

// The median and the middle 95% of the posterior, from an even prior over the scale. So a clean sweep gives
// finite figures, and choosing each opponent by the results so far biases nothing. The interval is then
// widened by the ladder's own error. `ladder` is each level's
// Elo, in rising order, and `encounters` holds the player's pairs against each.
LadderRating rate_on_ladder(std::span<const int> ladder, std::span<const Encounter> encounters);

}  // namespace ringside
