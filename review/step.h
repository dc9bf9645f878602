// A game as a review sees it: a chain of positions, each with the action played and the best of the others.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "review/forecast.h"

namespace ringside {

// The action played is never searched: the steps after it say what it is worth. So whatever a later search
// finds is carried back to every turn before it.
struct ReviewStep {
  Position before;
  Action played;               // none at the last step, where the game stops
  std::vector<Action> others;  // empty if there was no choice, or a book made it
  std::optional<Forecast> best_other;
  std::uint64_t nodes = 0;  // of the search that found it

  // Whether a deeper search could change anything.
  bool is_open() const {
    return !best_other
               ? !others.empty()
               : best_other->verdict == Proven::kUnknown && best_other->value > 0 && best_other->value < 1;
  }
};

// One for each action, and one for the last position. Nothing is searched yet.
std::vector<ReviewStep> steps_of(const Game& game, std::size_t book_actions);

// For each step's position, the best play that the searches of it and of all later steps show.
std::vector<Forecast> back_up(const std::vector<ReviewStep>& steps);

}  // namespace ringside
