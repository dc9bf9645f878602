#include "engine/training/model.h"

#include <algorithm>
#include <cmath>

namespace ringside::training {
namespace {

using Floats = float __attribute__((vector_size(kVectorBytes)));
constexpr int kFloats = kVectorBytes / sizeof(float);
constexpr int kRowVectors = kWidth / kFloats;

// A row in registers.
struct Wide {
  Wide() = default;
  Wide(const Row& row) {
    for (int i = 0; i < kRowVectors; ++i) parts[i] = simd::load<Floats>(&row.values[i * kFloats]);
  }

  void add(const Wide& other, float factor = 1) {
    for (int i = 0; i < kRowVectors; ++i) parts[i] += other.parts[i] * factor;
  }
  void add_to(Row& row, float factor = 1) const {
    for (int i = 0; i < kRowVectors; ++i) {
      simd::store(&row[i * kFloats], simd::load<Floats>(&row[i * kFloats]) + parts[i] * factor);
    }
  }
  float dot(const Wide& other) const {
    using Four = float __attribute__((vector_size(16)));
    Floats products{};
    for (int i = 0; i < kRowVectors; ++i) products += parts[i] * other.parts[i];
    Four sum{};
    for (const Four four : std::bit_cast<std::array<Four, kFloats / 4>>(products)) sum += four;
    return (sum[0] + sum[2]) + (sum[1] + sum[3]);
  }

  std::array<Floats, kRowVectors> parts{};
};

// The engine clips the first layer one step short of 1.
constexpr float kFirstLimit = 255.0F / 256;

constexpr float lowest_of(int unit) { return unit == 0 ? -kLinearUnitLimit : 0; }
constexpr float highest_of(int unit) { return unit == 0 ? kLinearUnitLimit : 1; }

struct Activations {
  Wide first;
  Wide first_slopes;
  std::array<float, kSecondWidth> second;
  float logit = 0;
};

inline Activations forward(std::span<const Row> model, const Example& example) {
  // Several partial sums, since each addition has to wait for the one before it.
  std::array<Wide, 3> sums{};
  const std::span<const std::uint16_t> inputs = example.inputs();
  std::size_t input = 0;
  for (; input + sums.size() <= inputs.size(); input += sums.size()) {
    for (std::size_t part = 0; part < sums.size(); ++part) sums[part].add(model[inputs[input + part]]);
  }
  for (; input < inputs.size(); ++input) sums[0].add(model[inputs[input]]);
  for (std::size_t part = 1; part < sums.size(); ++part) sums[0].add(sums[part]);

  Activations result;
  for (int i = 0; i < kRowVectors; ++i) {
    const Floats clipped = simd::clamp(sums[0].parts[i], Floats{}, Floats{} + kFirstLimit);
    result.first.parts[i] = clipped * clipped;
    result.first_slopes.parts[i] = clipped < kFirstLimit ? 2 * clipped : Floats{};
  }
  const Row& outputs = model[stage_row(example.stage, kSecondWidth)];
  for (int unit = 0; unit < kSecondWidth; ++unit) {
    const float sum = outputs[unit] + result.first.dot(model[stage_row(example.stage, unit)]);
    result.second[unit] = std::clamp(sum, lowest_of(unit), highest_of(unit));
    result.logit += result.second[unit] * outputs[kSecondWidth + unit];
  }
  return result;
}

float risk_of(std::span<const Row> model, int stage, const Wide& first) {
  constexpr float kLargest = 3;
  return std::clamp(first.dot(model[risk_row(stage)]) + model[risk_row(stage) + 1][0], -kLargest, kLargest);
}

// The risk is fitted as the mean of an exponential distribution, to how far the search has moved the logit.
// A cutoff goes wrong only if the evaluation was too high, so a rise counts for less than a fall.
float risk_error(float risk, float logit, const Example::Search& search) {
  constexpr float kDecidedLogit = 5;
  constexpr float kWeightOfRise = 0.25F;
  constexpr float kUsualChangePerVolatility = 0.5F;
  constexpr float kLargestSurprise = 10;
  constexpr float kWeightBesideValue = 0.01F;
  const float before = std::clamp(logit, -kDecidedLogit, kDecidedLogit);
  const float fall = before - std::clamp(search.logit, -kDecidedLogit, kDecidedLogit);
  const float ratio = std::max(fall, -kWeightOfRise * fall) / (kUsualChangePerVolatility * search.volatility);
  const float openness = 1 / std::cosh(before / 2);
  return kWeightBesideValue * openness * (1 - std::min(ratio * std::exp(-risk), kLargestSurprise));
}

template <typename Integer>
Integer quantised(float weight, int bits) {
  const double limit = std::numeric_limits<Integer>::max();
  return static_cast<Integer>(std::clamp(std::round(std::ldexp(double{weight}, bits)), -limit, limit));
}

float dequantised(std::int32_t weight, int bits) { return std::ldexp(static_cast<float>(weight), -bits); }

// The engine drops a sum's two lowest bits. Every position has one threat input, where half a step rounds it.
constexpr float rounding_of(int input) {
  return input >= facts::kThreat && input < facts::kEnd ? 1.5F / (1 << kWeightBits) : 0;
}

}  // namespace

float predict(std::span<const Row> model, const Example& example) { return forward(model, example).logit; }

float predict_risk(std::span<const Row> model, const Example& example) {
  return risk_of(model, example.stage, forward(model, example).first);
}

double loss_of(float logit, float target) {
  const auto part = [](double wanted, double signed_logit) {
    return wanted <= 0 ? 0 : wanted * (std::log(wanted) + std::log1p(std::exp(-signed_logit)));
  };
  return part(target, logit) + part(1.0 - target, -logit);
}

float add_gradient(std::span<const Row> model, const Example& example, std::span<Row> gradient) {
  for (const std::uint16_t input : example.inputs()) {
    for (int index = 0; index < kWidth; index += 16) __builtin_prefetch(&gradient[input].values[index], 1);
  }
  const Activations active = forward(model, example);
  const float error = 1 / (1 + std::exp(-active.logit)) - example.target;

  const Row& outputs = model[stage_row(example.stage, kSecondWidth)];
  Row& output_gradient = gradient[stage_row(example.stage, kSecondWidth)];
  Wide first_error;
  for (int unit = 0; unit < kSecondWidth; ++unit) {
    const float value = active.second[unit];
    const auto unclipped = static_cast<float>(int{value > lowest_of(unit)} & int{value < highest_of(unit)});
    const float unit_error = unclipped * error * outputs[kSecondWidth + unit];
    output_gradient[kSecondWidth + unit] += error * value;
    output_gradient[unit] += unit_error;
    active.first.add_to(gradient[stage_row(example.stage, unit)], unit_error);
    first_error.add(model[stage_row(example.stage, unit)], unit_error);
  }
  if (example.search) {
    // The first layer serves the value above all.
    constexpr float kShareForFirstLayer = 0.3F;
    const int row = risk_row(example.stage);
    const float slope =
        risk_error(risk_of(model, example.stage, active.first), active.logit, *example.search);
    active.first.add_to(gradient[row], slope);
    gradient[row + 1][0] += slope;
    first_error.add(model[row], kShareForFirstLayer * slope);
  }
  for (int i = 0; i < kRowVectors; ++i) first_error.parts[i] *= active.first_slopes.parts[i];
  for (const std::uint16_t input : example.inputs()) first_error.add_to(gradient[input]);
  return active.logit;
}

void quantise(std::span<const Row> model, Weights& weights) {
  for (int input = 0; input < kInputCount; ++input) {
    for (int unit = 0; unit < kWidth; ++unit) {
      weights.rows[input][unit] =
          quantised<std::int16_t>(model[input][unit] + rounding_of(input), kWeightBits);
    }
  }
  for (int stage = 0; stage < kStageCount; ++stage) {
    Weights::Stage& target = weights.stages[stage];
    const Row& outputs = model[stage_row(stage, kSecondWidth)];
    for (int unit = 0; unit < kSecondWidth; ++unit) {
      for (int first = 0; first < kWidth; ++first) {
        target.weights[first / 2][2 * unit + first % 2] =
            quantised<std::int16_t>(model[stage_row(stage, unit)][first], kWeightBits);
      }
      target.biases[unit] = quantised<std::int32_t>(outputs[unit], kWeightBits + kActivationBits);
      target.output_weights[unit] = quantised<std::int32_t>(outputs[kSecondWidth + unit], kWeightBits);
    }
    for (int first = 0; first < kWidth; ++first)
      weights.risks.weights[stage][first] =
          quantised<std::int16_t>(model[risk_row(stage)][first], kWeightBits);
    weights.risks.biases[stage] =
        quantised<std::int32_t>(model[risk_row(stage) + 1][0], kWeightBits + kActivationBits);
  }
}

void dequantise(const Weights& weights, std::span<Row> model) {
  for (int input = 0; input < kInputCount; ++input) {
    for (int unit = 0; unit < kWidth; ++unit)
      model[input][unit] = dequantised(weights.rows[input][unit], kWeightBits) - rounding_of(input);
  }
  for (int stage = 0; stage < kStageCount; ++stage) {
    const Weights::Stage& source = weights.stages[stage];
    Row& outputs = model[stage_row(stage, kSecondWidth)];
    for (int unit = 0; unit < kSecondWidth; ++unit) {
      for (int first = 0; first < kWidth; ++first) {
        model[stage_row(stage, unit)][first] =
            dequantised(source.weights[first / 2][2 * unit + first % 2], kWeightBits);
      }
      outputs[unit] = dequantised(source.biases[unit], kWeightBits + kActivationBits);
      outputs[kSecondWidth + unit] = dequantised(source.output_weights[unit], kWeightBits);
    }
    for (int first = 0; first < kWidth; ++first)
      model[risk_row(stage)][first] = dequantised(weights.risks.weights[stage][first], kWeightBits);
    model[risk_row(stage) + 1][0] = dequantised(weights.risks.biases[stage], kWeightBits + kActivationBits);
  }
}

}  // namespace ringside::training
