// What a position leads to, as far as a review can tell.
#pragma once

#include <span>
#include <vector>

#include "engine/rules/game.h"
#include "engine/solver/solver.h"

namespace ringside {

// For the side that acts where the line starts.
struct Forecast {
  double value = 0.5;  // the expected result, which is 0 or 1 only when play is forced
  // Once there is a verdict, the line goes to the end of the game, and its length is the distance.
  Proven verdict = Proven::kUnknown;
  std::vector<Action> line;

  bool operator==(const Forecast&) const = default;
};

// A review keeps four decimal places, so that it reads back from its text unchanged.
double to_review_precision(double value);

// With no line.
Forecast forecast_of_finished(const Position& last);

// The forecast for whoever acts in `before`, given the one for the position that `actions` lead to.
Forecast carried_back(const Position& before, std::span<const Action> actions, Forecast later);

// Of two choices in one position, the one to make: the first, if they are equal. A quick win is better than a
// slow one. A draw or a loss stays proven only if the other choice has a verdict too.
Forecast better_of(Forecast one, Forecast other);

Position after_all(Position position, std::span<const Action> actions);

// The turns of a legal line. The last may be unfinished.
std::vector<Turn> turns_of(const Position& start, std::span<const Action> line);

}  // namespace ringside
