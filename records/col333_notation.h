// Points and turns as the IIT Delhi COL333 course writes them, such as "S 1 2 M 2 4 RS 1 2 RE 4 16 X 3 0".
#pragma once

#include "records/turn_notation.h"

namespace ringside {

// A hexagon around the centre, which is hexagon 0, and a position on it, clockwise from the top.
struct Col333Point {
  int hexagon = 0;
  int position = 0;

  constexpr bool operator==(const Col333Point&) const = default;
};

Col333Point to_col333(Point point);
// Nothing if the place is off the board.
std::optional<Point> from_col333(Col333Point place);

// The notation has no pass, so a pass adds nothing to the text.
std::string to_col333(std::span<const Action> turn);

// Reads either case, and checks every action under the position's own rules. The error gives the reason, and
// leaves it to the caller to name the turn.
Result<std::vector<Action>> parse_col333_turn(const Position& before, std::string_view text,
                                              Partial partial = Partial::kRefused);

}  // namespace ringside
