// Making openings that are level and all different.
#pragma once

#include <unordered_set>

#include "engine/engine.h"
#include "engine/rules/game.h"
#include "engine/support/random.h"

namespace ringside {

struct BookRecipe {
  int length = 2 * kRingsPerSide;  // in actions
  std::uint64_t nodes = 20'000;    // for judging each candidate
  int margin = 30;                 // the largest score to accept, in centipoints
  Variant variant = Variant::kStandard;
  std::uint64_t seed = 1;
};

// Plays random actions, and keeps the games that the engine finds level. No symmetry of the board maps the
// end of one opening onto the end of another.
class BookMaker {
 public:
  BookMaker(Engine& engine, const BookRecipe& recipe)
      : engine_(engine), recipe_(recipe), random_(recipe.seed) {}

  // Fails once new level openings have become too rare to find.
  Result<Game> next();

 private:
  Game random_opening();

  Engine& engine_;
  BookRecipe recipe_;
  Random random_;
  std::unordered_set<Key> tried_;
};

}  // namespace ringside
