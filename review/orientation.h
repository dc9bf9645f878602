// One way round for each game. A search tries actions in an order that depends on the board's orientation,
// and so would judge a game and its mirror image differently.
#pragma once

#include <span>
#include <vector>

#include "engine/rules/game.h"
#include "engine/rules/symmetry.h"

namespace ringside {

// All twelve images of a game become the same game under their own standard symmetries.
Symmetry standard_symmetry(const Game& game);
Symmetry inverse_of(Symmetry symmetry);

std::vector<Action> transformed(std::span<const Action> actions, Symmetry symmetry);
Game transformed(const Game& game, Symmetry symmetry);

}  // namespace ringside
