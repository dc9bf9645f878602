// Positions drawn in SVG. On the review's page, its style sheet gives them their colours.
#pragma once

#include <span>
#include <string>

#include "review/review.h"

namespace ringside {

// The lines and coordinates that all boards share; it must be in the page once.
std::string board_definitions();

// The position before the turn, with the played turn and the best one drawn over it.
std::string board_svg(const TurnReview& turn);

// An image that needs nothing else: the board with these actions over it, the scores, and who must do what.
std::string position_svg(const Position& position, std::span<const Action> actions);

}  // namespace ringside
