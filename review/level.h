// The level of Ringside whose moves are most like a player's. It is fitted to engines, not to people.
#pragma once

#include <optional>

#include "review/grades.h"

namespace ringside {

// The grading searches cannot tell the higher ones apart.
inline constexpr int kHighestEstimatedLevel = 17;
inline constexpr int kFewestGradedMoves = 15;

// In tenths of a level. The interval is meant to hold the truth 95% of the time.
struct LevelEstimate {
  double level = 1;
  double low = 1;
  double high = 1;  // the top level, if the estimate may be beyond what can be told
};

// Nothing for too few moves.
std::optional<LevelEstimate> estimate_level(const Grades& grades);

}  // namespace ringside
