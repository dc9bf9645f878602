// Uniformly random play.
#pragma once

#include "engine/rules/position.h"
#include "engine/support/random.h"

namespace ringside {

// The game must not be over.
Action random_action(const Position& position, Random& random);

// Plays the game out by random_action(), and gives the same result for the same random numbers.
Outcome random_playout(const Position& start, Random& random);

}  // namespace ringside
