// Finding puzzles in games, and proving them.
#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <unordered_set>
#include <utility>
#include <vector>

#include "engine/rules/game.h"
#include "engine/solver/solver.h"
#include "review/puzzles/puzzle.h"

namespace ringside {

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

}  // namespace ringside
