// A game so far: where it began, and its actions.
#pragma once

#include <vector>

#include "engine/rules/position.h"

namespace ringside {

class Game {
 public:
  Game() = default;
  explicit Game(const Position& start) : start_(start), position_(start) {}

  const Position& start() const { return start_; }
  const Position& position() const { return position_; }
  const std::vector<Action>& actions() const { return actions_; }
  bool starts_from_empty_board() const { return start_.rings_placed() == 0; }

  // Refuses an illegal action, with the reason.
  Status play(Action action);
  // Takes back every action after the first `count`.
  void keep_first(std::size_t count);

  bool operator==(const Game&) const = default;

 private:
  Position start_;
  Position position_;
  std::vector<Action> actions_;
};

// What one side does before the other acts: removals of rows that it was handed, a move, and its own
// removals.
struct Turn {
  Position before;
  std::vector<Action> actions;

  Side side() const { return before.actor(); }
};

// The last turn may be unfinished.
std::vector<Turn> turns_of(const Game& game);

}  // namespace ringside
