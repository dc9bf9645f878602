// What was played from a position in a set of games, and how those games ended.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/rules/game.h"
#include "engine/rules/symmetry.h"

namespace ringside {

// Finds a position in games, however they are turned or mirrored, and by whatever order they reach it.
class PositionMatcher {
 public:
  struct Match {
    std::size_t actions_before = 0;
    Symmetry symmetry{};         // turns the game onto the position
    std::optional<Action> next;  // as representative() gives it; nothing if the game stops here
  };

  explicit PositionMatcher(const Position& position);

  std::optional<Match> find(const Game& game) const;
  // The rest of a game that matches, turned to fit the position. It starts with the match's `next`.
  static std::vector<Action> continuation(const Game& game, const Match& match);
  // One action for all those that the position's own symmetry makes alike.
  Action representative(Action action) const;
  // Of the position in each orientation.
  const std::array<Key, kSymmetryCount>& keys() const { return keys_; }

 private:
  // For a game in which the position has this key: of the ways to turn it back, the one that gives the action
  // its lowest points.
  Symmetry turning_back(Action action, Key key) const;

  std::array<Key, kSymmetryCount> keys_{};
};

// For one side. The games that are not among the rest are unfinished.
struct ResultCounts {
  std::uint64_t games = 0;
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;

  void add(Outcome outcome, Side side, std::uint64_t count = 1);
  std::uint64_t finished() const { return wins + draws + losses; }
  // From 0 to 1; nothing if no game is finished.
  std::optional<double> score() const;
};

struct ExploredAction {
  Action action;
  ResultCounts results;
};

// Takes games one at a time, and keeps none. Results are for the side that acts.
class Explorer {
 public:
  explicit Explorer(const Position& position) : matcher_(position), side_(position.actor()) {}

  // Nothing if the game does not reach the position. `count` is for that many games that are the same.
  std::optional<PositionMatcher::Match> add(const Game& game, Outcome outcome, std::uint64_t count = 1);

  // Of the games that reach the position, even if they stop there.
  const ResultCounts& total() const { return total_; }
  // The most played first.
  std::vector<ExploredAction> actions() const;

 private:
  PositionMatcher matcher_;
  Side side_;
  ResultCounts total_;
  std::map<std::string, ExploredAction> actions_;  // by token
};

}  // namespace ringside
