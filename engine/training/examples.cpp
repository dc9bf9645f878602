#include "engine/training/examples.h"

#include <fmt/format.h>

#include "engine/rules/movegen.h"
#include "engine/search/volatility.h"

namespace ringside::training {
namespace {

std::optional<Example> example_of(const Position& position, Patterns& patterns) {
  patterns.update(patterns, position.board(), position.actor());
  const Prospects prospects(position);
  const Situation situation = situation_of(position, prospects);
  std::array<std::uint16_t, kWindowCount + kFactCount + kForwardSlots> inputs;
  std::uint16_t count = 0;
  for (int window = 0; window < kWindowCount; ++window) {
    inputs[count] = patterns.inputs()[window];
    count += inputs[count] != kWindows.empty[window] ? 1 : 0;
  }
  const auto add = [&](unsigned input) { inputs[count++] = static_cast<std::uint16_t>(input); };
  std::ranges::for_each(situation.inputs, add);
  Crossings(position.board(), position.actor(), prospects).for_each(add);
  if (count > Example::kMostInputs) return std::nullopt;

  Example example{.input_count = count, .stage = situation.stage};
  std::copy_n(inputs.begin(), count, example.storage.begin());
  return example;
}

float for_white(float result, Side side) { return side == Side::kWhite ? result : 1 - result; }

}  // namespace

std::optional<Example> example_of(const Position& position, float target) {
  Patterns patterns;
  std::optional<Example> example = example_of(position, patterns);
  if (example) example->target = target;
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
    std::optional<Example> example =
        position.removal_due() || makes_row ? std::nullopt : example_of(position, patterns[actor]);
    moments.push_back({actor, example.has_value()});
    if (example && step.best) {
      example->search = {static_cast<float>(step.value) / kValuePerLogit,
                         static_cast<float>(Volatility(position).ratio())};
    }
    if (example) examples.push_back(*example);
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
