// A game as a review sees it: a chain of positions, each with the action played and the best of the others;
// and which of them to search, and how deeply.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/support/thread_team.h"
#include "review/review.h"

namespace ringside {

// The action played is never searched: the steps after it say what it is worth. So whatever a later search
// finds is carried back to every turn before it.
struct ReviewStep {
  Position before;
  Action played;               // none at the last step, where the game stops
  std::vector<Action> others;  // empty if there was no choice, or a book made it
  std::optional<Evaluation> best_other;
  std::uint64_t nodes = 0;  // of the search that found it

  // Whether a deeper search could change anything.
  bool is_open() const {
    return !best_other
               ? !others.empty()
               : best_other->verdict == Proven::kUnknown && best_other->value > 0 && best_other->value < 1;
  }
};

// The actions that are left once one is ruled out, or none is. On a symmetrical board, the mirror image of a
// placement is not another choice.
std::vector<Action> others_than(Action played, const Position& position);

// One for each action, and one for the last position. Nothing is searched yet.
std::vector<ReviewStep> steps_of(const Game& game, std::size_t book_actions);

// For each step's position, the best play that the searches of it and of all later steps show.
std::vector<Evaluation> back_up(const std::vector<ReviewStep>& steps);

// The error of a search of so many nodes, as a multiple of one's at the default effort.
double error_factor(std::uint64_t nodes);

// For each step, how far the turns' losses would move within the range that decides marks, if its search were
// as wrong as searches of its size usually are: the mean of the summed squares. Zero unless the step is open.
// Every step with a choice must have been searched.
std::vector<double> uncertainties_of(const std::vector<ReviewStep>& steps);

// Gives every step that had a choice its `best_other`. Throws std::runtime_error, as an Analyser does.
void search_steps(std::vector<ReviewStep>& steps, const ReviewSettings& settings);

// Each member of the team takes the next job, until all `count` are done. Once a job throws no more are
// begun, and the exception is thrown again on the caller's thread, which is member 0.
void parallel_for(ThreadTeam& team, std::size_t count,
                  const std::function<void(int member, std::size_t job)>& work);

}  // namespace ringside
