// Positions where one turn alone wins by force: finding them in games, and grading them by the levels.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "engine/engine.h"
#include "engine/rules/game.h"
#include "engine/solver/solver.h"

namespace ringside {

struct Puzzle {
  Position position;
  // The quickest win against the longest defence, with both sides' actions, to the end of the game.
  std::vector<Action> solution;
  // The weakest level that solves it; see PuzzleGrader.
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

// For choosing what a newcomer gets first: the lower level, then the shorter solution, then the first move
// that flips fewer markers, then the emptier board.
bool is_plainer(const Puzzle& one, const Puzzle& other);

// The built-in ones.
std::span<const Puzzle> shipped_puzzles();

inline constexpr std::uint64_t kDefaultPuzzleNodes = 1'000'000;

class PuzzleFinder {
 public:
  // `nodes` is for each proof. After a stop, nothing more is found.
  explicit PuzzleFinder(std::uint64_t nodes = kDefaultPuzzleNodes, std::stop_token stop = {})
      : nodes_(nodes), stop_(std::move(stop)) {}

  // Ungraded, in the game's order. It leaves out positions that it has met, under any symmetry, in a puzzle
  // or its solution.
  std::vector<Puzzle> find_in(const Game& game);

 private:
  bool is_promising(const Position& position) const;
  // A puzzle if one turn wins, and every other turn draws or loses. A turn that ends the game counts once,
  // whichever rows and rings it takes.
  std::optional<Puzzle> prove_puzzle(const Position& position) const;
  // Whether every action but `chosen` fails to win. Those that win within `excused` actions do not count.
  bool others_fail(const Position& position, Action chosen, int excused) const;
  Proof prove(const Position& position, std::uint64_t nodes, std::vector<Action> choices = {}) const;

  std::uint64_t nodes_;
  std::stop_token stop_;
  std::unordered_set<Key> met_;
};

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
