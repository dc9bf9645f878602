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
inline constexpr int kModelRows = kInputCount + kStageCount * kRowsPerStage;

constexpr int stage_row(int stage, int row) { return kInputCount + stage * kRowsPerStage + row; }

// The logit of the expected result.
float predict(std::span<const Row> model, const Example& example);

// Cross-entropy, less the target's own entropy: zero for a perfect prediction.
double loss_of(float logit, float target);

// Adds the gradient of the example's loss to `gradient`, and returns the logit.
float add_gradient(std::span<const Row> model, const Example& example, std::span<Row> gradient);

void quantise(std::span<const Row> model, Weights& weights);
// The model that quantises to `weights`.
void dequantise(const Weights& weights, std::span<Row> model);

}  // namespace ringside::training
