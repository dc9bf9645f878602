// The network in floating point: its prediction, its gradient, and its quantised form.
#pragma once

#include <array>
#include <span>

#include "engine/training/examples.h"
#include "engine/training/row.h"

namespace ringside::training {

// As Weights. It is too large for the stack.
struct Model {
  struct Stage {
    std::array<Row, kPooled> hidden;
    std::array<Row, kThreatInputs> threats;
    Row value;
    Row policy;
  };

  std::array<Row, LineInputs::kCount> lines;
  std::array<std::array<Row, Footprint::kMoveKinds>, 2> jumps;  // each uses only its side's channels
  std::array<Row, Footprint::kKinds> actions;
  std::array<Row, kSupplyInputs> supplies;
  std::array<Stage, kStageCount> stages;
};

// Of a Model, or of any part of one.
template <typename Rows>
auto rows_of(Rows& rows) {
  using Element = std::conditional_t<std::is_const_v<Rows>, const Row, Row>;
  constexpr std::size_t kCount =
      sizeof(Rows) / sizeof(Row);  // NOLINT(bugprone-sizeof-expression): a row is one
  return std::span<Element>(reinterpret_cast<Element*>(&rows), kCount);
}

struct Prediction {
  float logit = 0;        // of the expected result
  float policy_loss = 0;  // the cross-entropy of the search's action, if the example has one
};

// How much the policy's loss counts, beside the value's.
inline constexpr float kPolicyWeight = 0.025F;

// Adds to `gradient` that of the example's losses.
Prediction add_gradient(const Model& model, const Example& example, Model& gradient);

// Cross-entropy, less the target's own entropy: zero for a perfect prediction.
double loss_of(float logit, float target);

void quantise(const Model& model, Weights& weights);
// The model that quantises to `weights`.
void dequantise(const Weights& weights, Model& model);

}  // namespace ringside::training
