#include "review/puzzles/grader.h"

#include <string>
#include <vector>

#include "engine/solver/solver.h"

namespace ringside {

PuzzleGrader::PuzzleGrader() { engine_.set_option("Hash", "1").or_throw(); }

int PuzzleGrader::level_of(const Puzzle& puzzle) {
  for (int level = 1; level < kMaxLevel; ++level) {
    int successes = 0;
    for (int seed = 1; seed - successes <= kSeeds - kSuccessesNeeded + 1; ++seed) {
      if (succeeds(puzzle, level, seed) && ++successes == kSuccessesNeeded) return level;
    }
  }
  return kMaxLevel;
}

bool PuzzleGrader::succeeds(const Puzzle& puzzle, int level, int seed) {
  engine_.set_option("Level", std::to_string(level)).or_throw();
  engine_.set_option("Seed", std::to_string(seed)).or_throw();
  engine_.new_game();
  // The level's own limit is the one that holds.
  Limits limits;
  limits.nodes = UINT64_MAX;

  Position position = puzzle.position;
  for (std::vector<Action> line = puzzle.solution; !line.empty(); line.erase(line.begin())) {
    if (position.actor() == puzzle.position.actor()) {
      engine_.set_position(position);
      const Action chosen = engine_.search(limits).or_throw().best();
      if (chosen != line.front()) {
        const Proof proof = solve(position, {.actions = static_cast<int>(line.size()), .choices = {chosen}});
        if (proof.verdict != Proven::kWin) return false;
        line = proof.line;
      }
    }
    position.play(line.front());
  }
  return true;
}

}  // namespace ringside
