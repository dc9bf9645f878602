#include "engine/training/examples.h"

#include <fmt/core.h>

#include "engine/rules/movegen.h"

namespace ringside::training {
namespace {

Example example_of(const Position& position, Patterns& patterns) {
  patterns.update(patterns, position.board(), position.actor());
  const Situation situation = situation_of(position);
  Example example{.stage = situation.stage};
  std::copy_n(patterns.inputs().begin(), kWindowCount, example.inputs.begin());
  std::copy(situation.inputs.begin(), situation.inputs.end(), example.inputs.begin() + kWindowCount);
  return example;
}

float for_white(float result, Side side) { return side == Side::kWhite ? result : 1 - result; }

}  // namespace

Example example_of(const Position& position, float target) {
  Patterns patterns;
  Example example = example_of(position, patterns);
  example.target = target;
  return example;
}

Status add_examples(const SampleGame& game, float lookahead, std::vector<Example>& examples) {
  struct Moment {
    Side actor;
    bool has_example;
  };
  std::vector<Moment> moments;
  moments.reserve(game.steps.size());
  PerSide<Patterns> patterns;
  Position position(Rules{game.variant});
  for (const Step& step : game.steps) {
    if (!is_legal(position, step.action)) {
      return Error{fmt::format("action {} of game {} is illegal", moments.size() + 1, game.number)};
    }
    const Side actor = position.actor();
    const Position next = position.after(step.action);
    const bool makes_row = next.removal_due() && next.actor() == actor;
    moments.push_back({actor, !position.removal_due() && !makes_row});
    if (moments.back().has_example) examples.push_back(example_of(position, patterns[actor]));
    position = next;
  }
  if (!position.is_over()) return Error{fmt::format("game {} is unfinished", game.number)};

  const auto result_of = [](Value value) {
    return expected_result(std::clamp(value, -kMaxEvaluation, kMaxEvaluation));
  };
  float target = for_white(result_of(final_value(position, 0)), position.actor());
  auto example = examples.rbegin();
  for (std::size_t index = moments.size(); index-- > 0;) {
    const Step& step = game.steps[index];
    const float own = for_white(result_of(step.value), moments[index].actor);
    target = step.exploratory ? own : std::lerp(own, target, lookahead);
    if (moments[index].has_example) (example++)->target = for_white(target, moments[index].actor);
  }
  return Ok{};
}

}  // namespace ringside::training
