#include "engine/eval/evaluator.h"

#include <climits>
#include <span>

namespace ringside {
namespace {

using simd::I16;
using simd::I32;
using simd::U16;
using simd::U32;

constexpr int kRowVectors = kWidth / simd::kShorts;
constexpr int kSecondVectors = kSecondWidth / simd::kInts;

// A row of the first layer, held in registers.
struct Sums {
  Sums() = default;
  explicit Sums(const Weights::Row& row) { add(row); }

  void add(const Weights::Row& row) {
    for (int i = 0; i < kRowVectors; ++i) vectors[i] += simd::load<U16>(&row[i * simd::kShorts]);
  }
  void subtract(const Sums& other) {
    for (int i = 0; i < kRowVectors; ++i) vectors[i] -= other.vectors[i];
  }
  void store(Weights::Row& row) const {
    for (int i = 0; i < kRowVectors; ++i) simd::store(&row[i * simd::kShorts], vectors[i]);
  }

  std::array<U16, kRowVectors> vectors{};
};

using Activations = std::array<U16, kRowVectors>;

// Eight bits of the clipped sum are kept, so that its square fits sixteen.
Activations activations_of(const Sums& sums) {
  Activations active;
  for (int i = 0; i < kRowVectors; ++i) {
    const U16 clipped = U16(simd::clamp(I16(sums.vectors[i]) >> (kWeightBits - 8), I16{}, I16{} + 255));
    active[i] = clipped * clipped >> (16 - kActivationBits);
  }
  return active;
}

std::int32_t total_of(U32 vector) {
  std::uint32_t total = 0;
  for (int i = 0; i < simd::kInts; ++i) total += vector[i];
  return static_cast<std::int32_t>(total);
}

constexpr auto second_layer_limits(int linear, int clipped) {
  std::array<std::int32_t, kSecondWidth> limits{};
  limits.fill(clipped * (1 << kWeightBits));
  limits[0] = linear * (1 << kWeightBits);
  return limits;
}

constexpr auto kLowest = second_layer_limits(-kLinearUnitLimit, 0);
constexpr auto kHighest = second_layer_limits(kLinearUnitLimit, 1);

inline Value value_from(const Activations& active, const Weights::Stage& stage) {
  alignas(64) std::array<std::uint32_t, kWidth / 2> pairs;
  for (int i = 0; i < kRowVectors; ++i) simd::store(&pairs[i * simd::kInts], active[i]);
  // Keeps the pairs in memory, from where a broadcast costs only a load.
  asm("" : "+m"(pairs));

  U32 outputs{};
  for (int i = 0; i < kSecondVectors; ++i) {
    const int first = i * simd::kInts;
    U32 units = simd::load<U32>(&stage.biases[first]);
    for (int pair = 0; pair < kWidth / 2; ++pair) {
      units +=
          simd::multiply_pairs(I16(U32{} + pairs[pair]), simd::load<I16>(&stage.weights[pair][2 * first]));
    }
    const I32 clipped = simd::clamp(I32(units) >> kActivationBits, simd::load<I32>(&kLowest[first]),
                                    simd::load<I32>(&kHighest[first]));
    outputs += U32(clipped) * simd::load<U32>(&stage.output_weights[first]);
  }
  const Value value = total_of(outputs) / ((1 << 2 * kWeightBits) / kValuePerLogit);
  return std::clamp(value, -kMaxEvaluation, kMaxEvaluation);
}

inline Risk risk_from(const Activations& active, const Weights::Risks& risks, int stage) {
  U32 products{};
  for (int i = 0; i < kRowVectors; ++i)
    products +=
        simd::multiply_pairs(I16(active[i]), simd::load<I16>(&risks.weights[stage][i * simd::kShorts]));
  constexpr std::int64_t kOne = 1 << (kWeightBits + kActivationBits);
  const std::int64_t logarithm = std::int64_t{total_of(products)} + risks.biases[stage];
  return static_cast<Risk>(std::clamp<std::int64_t>(logarithm * kRiskPerE / kOne, -kMaxRisk, kMaxRisk));
}

}  // namespace

Evaluator::Evaluator(const Network& network)
    : weights_(&network.weights()), architecture_(network.architecture()) {
  Accumulator empty_board;
  Sums sums(empty_board.sums);
  for (int window = 0; window < kWindowCount; ++window) sums.add(weights_->rows[kWindows.empty[window]]);
  sums.store(empty_board.sums);
  accumulators_.assign(kMaxPly + 3, {{empty_board, empty_board}});
}

Appraisal Evaluator::appraise(const Position& position, const Position& parent, int ply) {
  const Side viewer = position.actor();
  Accumulator& of_parent = accumulators_[ply + 1][viewer];
  Accumulator& of_position = accumulators_[ply + 2][viewer];
  // The parent is brought up to date once, for all of its children.
  Changes to_parent;
  if (of_parent.key != parent.key()) {
    const Accumulator& base = nearest_to(parent, viewer, ply + 1);
    update_patterns(of_parent, base, parent, viewer, to_parent);
    of_parent.sums = base.sums;
  }
  Changes to_position;
  update_patterns(of_position, of_parent, position, viewer, to_position);

  // Worked out here, while the windows' new rows are on their way from memory.
  const Weights::Row* const rows = weights_->rows.data();
  const Prospects prospects(position);
  // Listed first and added last, for the same reason.
  std::array<const Weights::Row*, kPointCount * kAxisCount> crossings;
  const Weights::Row** end = crossings.data();
  if (architecture_ >= Architecture::kCrossings) {
    Crossings(position.board(), viewer, prospects).for_each([&](std::size_t input) {
      __builtin_prefetch(*end++ = rows + input);
    });
  }
  const Situation situation = situation_of(position, prospects);
  Sums sums;
  for (const std::uint16_t input : situation.inputs) sums.add(rows[input]);

  update_sums(of_parent.sums, of_parent.sums, to_parent);
  update_sums(of_position.sums, of_parent.sums, to_position);
#pragma GCC unroll 4
  for (const Weights::Row* row : std::span(crossings.data(), end)) sums.add(*row);
  sums.add(of_position.sums);
  const Activations active = activations_of(sums);
  return {.value = value_from(active, weights_->stages[situation.stage]),
          .threatened = situation.threatened,
          .risk = risk_from(active, weights_->risks, situation.stage)};
}

// A search does not evaluate every position of its line, so any neighbour of `place` may be the nearest.
const Evaluator::Accumulator& Evaluator::nearest_to(const Position& position, Side viewer, int place) const {
  constexpr int kPlaces = 256;
  int best = INT_MAX;
  for (const int other : {std::max(0, place - 2), place - 1, place + 1})
    best = std::min(
        best, accumulators_[other][viewer].patterns.distance_to(position.board(), viewer) * kPlaces + other);
  return accumulators_[best % kPlaces][viewer];
}

void Evaluator::update_patterns(Accumulator& target, const Accumulator& base, const Position& position,
                                Side viewer, Changes& changes) const {
  const WindowSet changed = target.patterns.update(base.patterns, position.board(), viewer);
  target.key = position.key();
  const Weights::Row* const rows = weights_->rows.data();
  std::size_t count = 0;
#pragma GCC unroll 2
  for (int word = 0; word < 2; ++word) {
    for (std::uint64_t windows = changed[word]; windows != 0; windows &= windows - 1) {
      const std::size_t window = word * kLaneBits + lowest_bit(windows);
      const std::uint16_t added = target.patterns.inputs()[window];
      __builtin_prefetch(&rows[added]);
      changes.exchanges[count].added = added;
      changes.exchanges[count++].removed = base.patterns.inputs()[window];
    }
  }
  changes.count = count;
}

inline void Evaluator::update_sums(Weights::Row& target, const Weights::Row& base,
                                   const Changes& changes) const {
  const Weights::Row* const rows = weights_->rows.data();
  Sums added(base);
  Sums removed;
  for (const Changes::Exchange& exchange : std::span(changes.exchanges).first(changes.count)) {
    added.add(rows[exchange.added]);
    removed.add(rows[exchange.removed]);
  }
  added.subtract(removed);
  added.store(target);
}

}  // namespace ringside
