#include "engine/training/examples.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/rules/movegen.h"

namespace ringside::training {
namespace {

// Turns an expected result for White into one for `side`, or back.
float for_white(float result, Side side) { return side == Side::kWhite ? result : 1 - result; }

float result_of(Value value) { return expected_result(bounded(value)); }

}  // namespace

Status add_examples(const SampleGame& game, float lookahead, std::vector<Example>& examples) {
  const std::size_t first = examples.size();
  Position position(Rules{game.variant});
  for (const Step& step : game.steps) {
    if (!is_legal(position, step.action) || (step.best && !is_legal(position, step.best))) {
      const std::size_t number = examples.size() - first + 1;
      examples.resize(first);
      return Error{fmt::format("action {} of game {} is illegal", number, game.number)};
    }
    examples.push_back({.position = position, .best = step.best});
    position.play(step.action);
  }
  if (!position.is_over()) {
    examples.resize(first);
    return Error{fmt::format("game {} is unfinished", game.number)};
  }

  float target = for_white(result_of(final_value(position, 0)), position.actor());
  const Position* next = &position;
  for (std::size_t index = game.steps.size(); index-- > 0;) {
    Example& example = examples[first + index];
    const Side actor = example.position.actor();
    const float own = for_white(result_of(game.steps[index].value), actor);
    target = game.steps[index].exploratory ? own : std::lerp(own, target, lookahead);
    const bool makes_row = next->removal_due() && next->actor() == actor;
    if (!example.position.removal_due() && !makes_row) example.target = for_white(target, actor);
    next = &example.position;
  }
  return Ok{};
}

}  // namespace ringside::training
