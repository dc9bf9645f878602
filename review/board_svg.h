// A position drawn for the review's page, whose style sheet gives it its colours.
#pragma once

#include <string>

#include "engine/analysis/review.h"

namespace ringside {

// The lines and coordinates that all boards share; it must be in the page once.
std::string board_definitions();

// The position before the turn, with the played turn and the best one drawn over it.
std::string board_svg(const TurnReview& turn);

}  // namespace ringside
