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
  void exchange(const Weights::Row& removed, const Weights::Row& added) {
    for (int i = 0; i < kRowVectors; ++i) {
      vectors[i] += simd::load<U16>(&added[i * simd::kShorts]) - simd::load<U16>(&removed[i * simd::kShorts]);
    }
  }
  void store(Weights::Row& row) const {
    for (int i = 0; i < kRowVectors; ++i) simd::store(&row[i * simd::kShorts], vectors[i]);
  }

  std::array<U16, kRowVectors> vectors{};
};

// Eight bits of the clipped sum are kept, so that its square fits sixteen.
U16 clip_and_square(U16 sums) {
  const U16 clipped = U16(simd::clamp(I16(sums) >> (kWeightBits - 8), I16{}, I16{} + 255));
  return clipped * clipped >> (16 - kActivationBits);
}

constexpr auto second_layer_limits(int linear, int clipped) {
  std::array<std::int32_t, kSecondWidth> limits{};
  limits.fill(clipped * (1 << kWeightBits));
  limits[0] = linear * (1 << kWeightBits);
  return limits;
}

constexpr auto kLowest = second_layer_limits(-kLinearUnitLimit, 0);
constexpr auto kHighest = second_layer_limits(kLinearUnitLimit, 1);

inline Value value_from(const Sums& sums, const Weights::Stage& stage) {
  alignas(64) std::array<std::uint32_t, kWidth / 2> pairs;
  for (int i = 0; i < kRowVectors; ++i)
    simd::store(&pairs[i * simd::kInts], clip_and_square(sums.vectors[i]));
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
  std::uint32_t logit = 0;
  for (int i = 0; i < simd::kInts; ++i) logit += outputs[i];
  const Value value = static_cast<std::int32_t>(logit) / ((1 << 2 * kWeightBits) / kValuePerLogit);
  return std::clamp(value, -kMaxEvaluation, kMaxEvaluation);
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
  if (of_parent.key != parent.key()) {
    const Accumulator& base = nearest_to(parent, viewer, ply + 1);
    update_sums(of_parent, base, update_patterns(of_parent, base, parent, viewer));
  }
  const Changes changes = update_patterns(of_position, of_parent, position, viewer);
  // Worked out here, while the new rows are on their way from memory.
  const Prospects prospects(position);
  // Listed first and added last, for the same reason.
  std::array<const Weights::Row*, kPointCount * kAxisCount> crossings;
  std::size_t count = 0;
  if (architecture_ == Architecture::kCrossings) {
    Crossings(position.board(), viewer, prospects)
        .for_each([&, rows = weights_->rows.data()](std::size_t input) {
          __builtin_prefetch(crossings[count++] = rows + input);
        });
  }
  const Situation situation = situation_of(position, prospects);
  update_sums(of_position, of_parent, changes);

  Sums sums;
  for (const std::uint16_t input : situation.inputs) sums.add(weights_->rows[input]);
  for (const Weights::Row* row : std::span(crossings).first(count)) sums.add(*row);
  sums.add(of_position.sums);
  return {.value = value_from(sums, weights_->stages[situation.stage]), .threatened = situation.threatened};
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

Evaluator::Changes Evaluator::update_patterns(Accumulator& target, const Accumulator& base,
                                              const Position& position, Side viewer) const {
  const WindowSet changed = target.patterns.update(base.patterns, position.board(), viewer);
  target.key = position.key();
  Changes changes;
  int count = 0;
  for (int word = 0; word < 2; ++word) {
    for (std::uint64_t windows = changed[word]; windows != 0; windows &= windows - 1) {
      const int window = word * 64 + std::countr_zero(windows);
      __builtin_prefetch(&weights_->rows[target.patterns.inputs()[window]]);
      changes.windows[count++] = static_cast<std::uint16_t>(window);
    }
  }
  changes.count = count;
  return changes;
}

void Evaluator::update_sums(Accumulator& target, const Accumulator& base, const Changes& changes) const {
  Sums sums(base.sums);
  for (const int window : std::span(changes.windows).first(changes.count))
    sums.exchange(weights_->rows[base.patterns.inputs()[window]],
                  weights_->rows[target.patterns.inputs()[window]]);
  sums.store(target.sums);
}

}  // namespace ringside
