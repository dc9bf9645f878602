// A position as one line of text: <board> <next mover> <White's score> <Black's score> <ring owed>.
#pragma once

#include <string>
#include <string_view>

#include "engine/rules/position.h"

namespace ringside {

// In the order of Piece.
inline constexpr std::string_view kPieceLetters = ".wbWB";

std::string to_string(const Position& position);

Result<Position> parse_position(std::string_view text, Rules rules = {});

// Ten placements into a game: where perft and playouts are timed.
Position reference_position();

}  // namespace ringside
