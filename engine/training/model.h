// The network in floating point: its prediction, its gradient, and its quantised form.
#pragma once

#include <array>
#include <span>

#include "engine/eval/network.h"
#include "engine/training/examples.h"

namespace ringside::training {

// Every weight lives in a row of the first layer's width, so that one optimiser serves them all.
struct alignas(64) Row {
  std::array<float, kWidth> values{};

  float& operator[](int index) { return values[index]; }
  float operator[](int index) const { return values[index]; }
  Row& operator+=(const Row& other) {
    for (int index = 0; index < kWidth; ++index) values[index] += other.values[index];
    return *this;
  }
  void add(const Row& other, float factor) {
    for (int index = 0; index < kWidth; ++index) values[index] += factor * other.values[index];
  }
};

// After a row for each input, each stage has a row for each second-layer unit, and then one that holds those
// units' biases followed by their output weights.
inline constexpr int kRowsPerStage = kSecondWidth + 1;
// Last, each stage has a row for its risk's weights, and one that starts with their bias.
inline constexpr int kFirstRiskRow = kInputCount + kStageCount * kRowsPerStage;
inline constexpr int kRiskRowsPerStage = 2;
inline constexpr int kModelRows = kFirstRiskRow + kStageCount * kRiskRowsPerStage;

constexpr int stage_row(int stage, int row) { return kInputCount + stage * kRowsPerStage + row; }
constexpr int risk_row(int stage) { return kFirstRiskRow + stage * kRiskRowsPerStage; }

// The logit of the expected result.
float predict(std::span<const Row> model, const Example& example);

// The natural logarithm that the engine gives as a Risk.
float predict_risk(std::span<const Row> model, const Example& example);

// Cross-entropy, less the target's own entropy: zero for a perfect prediction.
double loss_of(float logit, float target);

// Adds to `gradient` that of the example's loss, and of its risk's if it was searched. Returns the logit.
float add_gradient(std::span<const Row> model, const Example& example, std::span<Row> gradient);

void quantise(std::span<const Row> model, Weights& weights);
// The model that quantises to `weights`.
void dequantise(const Weights& weights, std::span<Row> model);

}  // namespace ringside::training
