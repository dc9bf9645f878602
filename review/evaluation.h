// A value with the line that leads to it, and what a review does with lines.
#pragma once

#include <span>
#include <vector>

#include "engine/rules/game.h"
#include "engine/rules/symmetry.h"
#include "engine/solver/solver.h"

namespace ringside {

// For the side that acts where the line starts.
struct Evaluation {
  double value = 0.5;  // the expected result, which is 0 or 1 only when play is forced
  // Once there is a verdict, the line goes to the end of the game, and its length is the distance.
  Proven verdict = Proven::kUnknown;
  std::vector<Action> line;

  bool operator==(const Evaluation&) const = default;
};

// A review keeps four decimal places, so that it reads back from its text unchanged.
double to_review_precision(double value);

// With no line.
Evaluation evaluation_of_finished(const Position& last);

// The evaluation for whoever acts in `before`, given the one for the position that `actions` lead to.
Evaluation carried_back(const Position& before, std::span<const Action> actions, Evaluation later);

// Of two choices in one position, the one to make: the first, if they are equal. A quick win is better than a
// slow one. A draw or a loss stays proven only if the other choice has a verdict too.
Evaluation better_of(Evaluation one, Evaluation other);

Position after_all(Position position, std::span<const Action> actions);

// The turns of a legal line. The last may be unfinished.
std::vector<Turn> turns_of(const Position& start, std::span<const Action> line);

std::vector<Action> transformed(std::span<const Action> line, Symmetry symmetry);
Game transformed(const Game& game, Symmetry symmetry);

}  // namespace ringside
