#include "review/step.h"

#include <utility>

#include "engine/rules/movegen.h"
#include "engine/rules/symmetry.h"

namespace ringside {
namespace {

// On a symmetrical board, the mirror image of a placement is not another choice.
std::vector<Action> others_than(Action played, const Position& position) {
  const bool may_have_images = played && position.phase() == Phase::kPlace;
  const Key played_key = may_have_images ? canonical_key(position.after(played)) : 0;
  std::vector<Action> others;
  for (const Action action : legal_actions(position)) {
    if (action != played && !(may_have_images && canonical_key(position.after(action)) == played_key))
      others.push_back(action);
  }
  return others;
}

}  // namespace

std::vector<ReviewStep> steps_of(const Game& game, std::size_t book_actions) {
  std::vector<ReviewStep> steps;
  Position position = game.start();
  for (const Action action : game.actions()) {
    ReviewStep step{.before = position, .played = action};
    if (steps.size() >= book_actions) step.others = others_than(action, position);
    steps.push_back(std::move(step));
    position.play(action);
  }
  steps.push_back({.before = position, .others = others_than({}, position)});
  if (position.is_over()) steps.back().best_other = forecast_of_finished(position);
  return steps;
}

std::vector<Forecast> back_up(const std::vector<ReviewStep>& steps) {
  std::vector<Forecast> best(steps.size());
  best.back() = steps.back().best_other.value();
  for (std::size_t index = steps.size() - 1; index-- > 0;) {
    const ReviewStep& step = steps[index];
    best[index] = carried_back(step.before, {&step.played, 1}, best[index + 1]);
    if (step.best_other) best[index] = better_of(std::move(best[index]), *step.best_other);
  }
  return best;
}

}  // namespace ringside
