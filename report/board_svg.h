// Positions drawn in SVG.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/rules/position.h"

namespace ringside {

// The colours, which a page from report/html.h has.
std::string_view board_style();
// The lines and coordinates that all boards share; it must be in the page once.
std::string board_definitions();

// For a page: the position, with the played turn, the best one, and what shows the difference drawn over it.
std::string board_svg(const Position& position, std::span<const Action> played, std::span<const Action> best,
                      std::span<const Action> evidence = {});
// For a page's script to fill. Each point in turn has a <use> with its name in `data-point`, which shows the
// Piece numbered N when it refers to "#piece-N". The path of the class "arrow" is for the last action.
std::string empty_board_svg();

// An image that needs nothing else: the board with these actions over it, the scores, and who must do what.
std::string position_svg(const Position& position, std::span<const Action> actions);

}  // namespace ringside
