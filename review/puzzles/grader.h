// How hard a puzzle is, measured by the engine's levels.
#pragma once

#include "engine/engine.h"
#include "review/puzzles/puzzle.h"

namespace ringside {

class PuzzleGrader {
 public:
  // A level's choices are random, so it solves a puzzle if it succeeds with most of these seeds.
  static constexpr int kSeeds = 5;
  static constexpr int kSuccessesNeeded = 4;

  PuzzleGrader();

  // The weakest level that solves it, or full strength if none below does.
  int level_of(const Puzzle& puzzle);
  // Whether the level, against the best defence, plays only actions that win as fast as can be.
  bool succeeds(const Puzzle& puzzle, int level, int seed);

 private:
  Engine engine_;
};

}  // namespace ringside
