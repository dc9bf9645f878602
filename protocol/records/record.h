// A game with what is known about it, whichever format it came from.
#pragma once

#include <string>

#include "engine/rules/game.h"

namespace ringside {

struct Record {
  Game game;
  PerSide<std::string> names;  // in UTF-8; empty if unknown
  // For a game that was decided off the board. Once the position is over, it has the last word.
  Outcome declared_outcome = Outcome::kNone;
  std::string declared_termination;  // such as "resignation", "time", "crash" or "illegal"

  Outcome outcome() const { return game.position().is_over() ? game.position().outcome() : declared_outcome; }
  // Empty if the game is unfinished, or the record does not say.
  std::string termination() const {
    return game.position().is_over() ? std::string(to_string(game.position().ending()))
                                     : declared_termination;
  }
};

}  // namespace ringside
