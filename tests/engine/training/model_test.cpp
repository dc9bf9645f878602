#include <gtest/gtest.h>

#include "engine/eval/evaluator.h"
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

std::vector<Row> model_of(const Parameters& parameters) {
  std::vector<Row> model(kModelRows);
  parameters.compose(model);
  return model;
}

TEST(Model, GradientMatchesFiniteDifferences) {
  constexpr float kStep = 1e-3F;
  std::vector<Row> model = model_of(Parameters(1));
  const Example example = example_of(trainable_positions()[40], 0.9F).value();
  std::vector<Row> gradient(kModelRows);
  add_gradient(model, example, gradient);

  std::vector<int> rows(example.inputs().begin(), example.inputs().end());
  for (int row = 0; row < kRowsPerStage; ++row) rows.push_back(stage_row(example.stage, row));
  int sizeable = 0;
  for (const int row : rows) {
    for (int unit = 0; unit < kWidth; ++unit) {
      const auto loss_at = [&](float weight) {
        const float original = std::exchange(model[row][unit], weight);
        const double loss = loss_of(predict(model, example), example.target);
        model[row][unit] = original;
        return loss;
      };
      const double slope =
          (loss_at(model[row][unit] + kStep) - loss_at(model[row][unit] - kStep)) / (2 * kStep);
      ASSERT_NEAR(gradient[row][unit], slope, 1e-3 + 0.02 * std::abs(slope)) << row << ' ' << unit;
      sizeable += std::abs(slope) > 0.02 ? 1 : 0;
    }
  }
  EXPECT_GT(sizeable, 1000);
}

TEST(Model, LearnsAFewPositionsAndQuantisesToTheSameValues) {
  const std::vector<Position> positions = trainable_positions();
  std::vector<Example> examples;
  examples.reserve(positions.size());
  for (const Position& position : positions) {
    examples.push_back(
        example_of(position, 0.1F + 0.8F * static_cast<float>(position.marker_count()) / kMarkerSupply)
            .value());
  }
  Parameters parameters(1);
  std::vector<Row> model = model_of(parameters);
  std::vector<Row> gradient(kModelRows);
  std::vector<double> losses;
  for (int step = 0; step < 40; ++step) {
    losses.push_back(0);
    for (const Example& example : examples)
      losses.back() += loss_of(add_gradient(model, example, gradient), example.target);
    parameters.collect(gradient);
    parameters.step(0.0005F, examples.size());
    parameters.compose(model);
  }
  EXPECT_LT(losses.back(), losses.front() / 5);

  Network network = Network::blank().or_throw();
  quantise(model, network.weights());
  Evaluator evaluator(network);
  for (std::size_t index = 0; index < positions.size(); ++index) {
    EXPECT_NEAR(evaluator.evaluate(positions[index]), predict(model, examples[index]) * kValuePerLogit, 12)
        << index;
  }
}

TEST(Model, LearnsWhereSearchesLowerTheValueAndQuantisesToTheSameRisks) {
  constexpr int kCrowded = 20;
  const std::vector<Position> positions = trainable_positions();
  Parameters parameters(1);
  std::vector<Row> model = model_of(parameters);
  std::vector<Row> gradient(kModelRows);
  for (int step = 0; step < 60; ++step) {
    for (const Position& position : positions) {
      Example example = example_of(position, 0.5F).value();
      const float fall = position.marker_count() < kCrowded ? 0.2F : 1.2F;
      example.search = {.logit = predict(model, example) - fall, .volatility = 1};
      add_gradient(model, example, gradient);
    }
    parameters.collect(gradient);
    parameters.step(0.001F, positions.size());
    parameters.compose(model);
  }

  Network network = Network::blank().or_throw();
  quantise(model, network.weights());
  Evaluator evaluator(network);
  for (const Position& position : positions) {
    SCOPED_TRACE(to_string(position));
    const Risk risk = evaluator.appraise(position, position, 0).risk;
    const float exact = kRiskPerE * predict_risk(model, example_of(position, 0.5F).value());
    EXPECT_NEAR(risk, std::clamp<float>(exact, -kMaxRisk, kMaxRisk), 2);
    if (std::abs(position.marker_count() - kCrowded) < kCrowded / 2) continue;
    EXPECT_EQ(risk > 0, position.marker_count() > kCrowded);
  }
}

TEST(Model, ParametersFittedToANetworkGiveThatNetworkBack) {
  const Network shipped = Network::embedded().or_throw();
  std::vector<Row> model(kModelRows);
  dequantise(shipped.weights(), model);
  Parameters parameters(1);
  parameters.fit_to(model);
  Network rebuilt = Network::blank().or_throw();
  quantise(model_of(parameters), rebuilt.weights());
  EXPECT_TRUE(rebuilt.weights().rows == shipped.weights().rows);

  Evaluator expected(shipped);
  Evaluator evaluator(rebuilt);
  for (const Position& position : trainable_positions())
    EXPECT_NEAR(evaluator.evaluate(position), expected.evaluate(position), 1);
}

}  // namespace
}  // namespace ringside::test
