// A position where one turn alone wins by force, and its form as a line of JSON.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/rules/position.h"

namespace ringside {

struct Puzzle {
  Position position;
  // The quickest win against the longest defence, with both sides' actions, to the end of the game.
  std::vector<Action> solution;
  // The weakest level that solves it; see grader.h.
  int level = 0;

  // The winner's turns in the solution.
  int turns() const;
};

// Where in someone's games a puzzle arose.
struct PuzzleOrigin {
  std::string source;
  std::uint64_t game = 0;
};

std::string to_json_line(const Puzzle& puzzle, const PuzzleOrigin* origin = nullptr);

// The built-in ones.
std::span<const Puzzle> shipped_puzzles();

}  // namespace ringside
