// The board drawn in text.
#pragma once

#include <string>
#include <vector>

#include "engine/rules/position.h"

namespace ringside::ugi {

// The hexagon with its coordinates, then the scores and whose turn it is. `last` is shown in brackets.
std::vector<std::string> draw_position(const Position& position, Action last = {});

}  // namespace ringside::ugi
