#include <gtest/gtest.h>

#include <cmath>

#include "engine/eval/evaluator.h"
#include "engine/rules/movegen.h"
#include "engine/rules/position_string.h"
#include "engine/training/parameters.h"
#include "tests/helpers/games.h"

namespace ringside::test {
namespace {

using namespace training;

std::vector<Position> trainable_positions() {
  std::vector<Position> positions = random_positions(2);
  std::erase_if(positions,
                [](const Position& position) { return position.is_over() || position.removal_due(); });
  return positions;
}

Prediction predict(const Model& model, const Example& example) {
  static const Large<Model> kIgnored;
  return add_gradient(model, example, *kIgnored);
}

Network quantised(const Model& model) {
  Network network = Network::blank().or_throw();
  quantise(model, network.weights());
  return network;
}

// One step on all of the examples. Returns the sum of their values' losses.
double learn(Parameters& parameters, const std::vector<Example>& examples, float rate) {
  static const Large<Model> kGradient;
  double loss = 0;
  for (const Example& example : examples) {
    const float logit = add_gradient(parameters.model(), example, *kGradient).logit;
    loss += example.target ? loss_of(logit, *example.target) : 0;
  }
  parameters.step(*kGradient, rate, examples.size());
  return loss;
}

// A step that crosses the corner of a clamp has no one slope, so a few may differ.
void expect_true_gradient(const Example& example, const std::function<double(const Prediction&)>& loss) {
  constexpr float kStep = 2e-4F;
  Parameters parameters(1);
  const Large<Model> gradient;
  add_gradient(parameters.model(), example, *gradient);
  const std::span<Row> rows = rows_of(parameters.model());
  int sizeable = 0;
  int wrong = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const Row& slopes = rows_of(*gradient)[row];
    if (row < LineInputs::kCount && (slopes * slopes).total() == 0) continue;
    for (int channel = static_cast<int>(row % 13); channel < kChannels; channel += 13) {
      const auto loss_after = [&](float change) {
        const float original = std::exchange(rows[row][channel], rows[row][channel] + change);
        const double result = loss(predict(parameters.model(), example));
        rows[row][channel] = original;
        return result;
      };
      const double slope = (loss_after(kStep) - loss_after(-kStep)) / (2 * kStep);
      const double found = slopes[channel] / (example.target ? 1 : kPolicyWeight);
      sizeable += std::abs(slope) > 0.01 ? 1 : 0;
      wrong += std::abs(found - slope) > 0.003 + 0.03 * std::abs(slope) ? 1 : 0;
    }
  }
  EXPECT_GT(sizeable, 100);
  EXPECT_LT(wrong, sizeable / 20);
}

TEST(Model, TheValuesGradientMatchesFiniteDifferences) {
  expect_true_gradient({.position = trainable_positions()[40], .target = 0.98F},
                       [](const Prediction& prediction) { return loss_of(prediction.logit, 0.98F); });
}

TEST(Model, ThePolicysGradientMatchesFiniteDifferences) {
  const Position position = trainable_positions()[40];
  expect_true_gradient({.position = position, .best = legal_actions(position)[0]},
                       [](const Prediction& prediction) { return prediction.policy_loss; });
}

TEST(Model, LearnsAFewValuesAndActions) {
  std::vector<Example> examples;
  for (const Position& position : trainable_positions()) {
    const auto longest = std::ranges::max(legal_actions(position), {}, &Action::distance);
    const float target = 0.1F + 0.8F * static_cast<float>(position.marker_count()) / kMarkerSupply;
    examples.push_back({.position = position, .target = target, .best = longest});
  }
  Parameters parameters(1);
  const double first_loss = learn(parameters, examples, 0);
  for (int step = 0; step < 60; ++step) learn(parameters, examples, 0.0005F);
  EXPECT_LT(learn(parameters, examples, 0), first_loss / 5);

  const Network network = quantised(parameters.model());
  Evaluator evaluator(network);
  const auto is_learned = [&evaluator](const Example& example) {
    const Policy policy = evaluator.policy(example.position);
    return example.best == std::ranges::max(legal_actions(example.position), {},
                                            [&policy](Action action) { return policy.logit_of(action); });
  };
  EXPECT_GT(std::ranges::count_if(examples, is_learned), examples.size() / 2);
}

// The floats are a second, plain account of the whole network, which differs only by rounding.
TEST(Model, AgreesWithTheEngineOnTheShippedNetwork) {
  const Network shipped = Network::embedded().or_throw();
  const Large<Model> model;
  dequantise(shipped.weights(), *model);
  EXPECT_TRUE(quantised(*model).to_bytes() == shipped.to_bytes());

  Evaluator evaluator(shipped);
  for (const Position& position : random_positions(4)) {
    if (position.is_over()) continue;
    SCOPED_TRACE(to_string(position));
    const ActionList actions = legal_actions(position);
    const Policy policy = evaluator.policy(position);
    double odds_against = 0;
    for (const Action action : actions)
      odds_against +=
          std::exp((policy.logit_of(action) - policy.logit_of(actions[0])) / double{Policy::kPerE});
    const Prediction exact = predict(*model, {.position = position, .target = 0.5F, .best = actions[0]});
    EXPECT_NEAR(std::log(odds_against), exact.policy_loss, 0.5);
    if (position.removal_due()) continue;
    const Appraisal appraisal = evaluator.appraise(position);
    EXPECT_NEAR(appraisal.value, exact.logit * kValuePerLogit, kValuePerLogit / 5.0);
  }
}

}  // namespace
}  // namespace ringside::test
