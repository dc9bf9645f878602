// The network that an earlier release's checkpoint holds. Each of its rows is a sum of parameter rows: one of
// its own, and some that it shares with similar rows.
#include <cmath>
#include <cstring>
#include <limits>

#include "engine/eval/earlier/network.h"
#include "engine/support/binary_file.h"

namespace ringside::earlier {
namespace {

// Then a bookmark of two words, or of three from version 2 on, the parameters, and two moments of each.
// The versions follow the architectures.
constexpr Preamble kCheckpointPreamble("RINGCKP\n", 3, kWidth);

using FloatRow = std::array<float, kWidth>;

// Hands out the parameter rows in the order of the file. Any past its end are zero.
class ParameterRows {
 public:
  explicit ParameterRows(std::string_view bytes) : bytes_(bytes) {}

  int take(int count) { return std::exchange(taken_, taken_ + count); }
  bool has_taken_all() const { return taken_ * sizeof(FloatRow) == bytes_.size(); }

  FloatRow sum_of(const std::vector<int>& parts) const {
    FloatRow sum{};
    for (const std::size_t part : parts) {
      if ((part + 1) * sizeof(FloatRow) > bytes_.size()) continue;
      FloatRow row;
      std::memcpy(&row, bytes_.data() + part * sizeof row, sizeof row);
      for (int unit = 0; unit < kWidth; ++unit) sum[unit] += row[unit];
    }
    return sum;
  }

 private:
  std::string_view bytes_;
  int taken_ = 0;
};

template <typename Integer>
Integer quantised(float weight, int bits = kWeightBits) {
  const double limit = std::numeric_limits<Integer>::max();
  return static_cast<Integer>(
      std::fmin(std::fmax(std::round(std::ldexp(double{weight}, bits)), -limit), limit));
}

Weights::Row quantised_row(const FloatRow& row, float rounding = 0) {
  Weights::Row result;
  for (int unit = 0; unit < kWidth; ++unit) result[unit] = quantised<std::int16_t>(row[unit] + rounding);
  return result;
}

// A pattern shares with the same pattern in every orbit, and with the orbit's patterns that have a piece in
// common. A window in the middle of its line reads the same both ways.
void read_patterns(ParameterRows& rows, Weights& weights) {
  const int own = rows.take(kOrbits * kPatterns);
  const int shared = rows.take(kPatterns);
  const int pieces = rows.take(kOrbits * kRowLength * kPieceKinds);
  for (int input = 0; input < kOrbits * kPatterns; ++input) {
    const int orbit = input / kPatterns;
    const bool is_centred = orbit == 2 || orbit == 8 || orbit == 12;
    int reversed = 0;
    for (int place = 0, rest = input % kPatterns; place < kRowLength; ++place, rest /= kPieceKinds)
      reversed = reversed * kPieceKinds + rest % kPieceKinds;
    const int either_way = std::min(input % kPatterns, reversed);
    int pattern = is_centred ? either_way : input % kPatterns;
    if (pattern == 0) continue;
    std::vector parts = {own + orbit * kPatterns + pattern, shared + either_way};
    for (int place = 0; place < kRowLength; ++place, pattern /= kPieceKinds) {
      const int kin = is_centred ? std::min(place, kRowLength - 1 - place) : place;
      if (pattern % kPieceKinds != 0)
        parts.push_back(pieces + (orbit * kRowLength + kin) * kPieceKinds + pattern % kPieceKinds);
    }
    weights.rows[input] = quantised_row(rows.sum_of(parts));
  }
}

// A count shares with its neighbours, and a threat with the same threat at every stage. Every position has
// one threat, which also holds the bias and the rounding.
void read_facts(ParameterRows& rows, Weights& weights) {
  constexpr int kRows = kFirstCrossing - kFirstMobility;
  const int own = rows.take(kRows);
  const int coarse = rows.take(kRows / 4 + 1);
  const int threats = rows.take(kThreatInputs);
  const int bias = rows.take(1);
  for (int row = 0; row < kRows; ++row) {
    const int threat = kFirstMobility + row - kFirstThreat;
    std::vector parts = {own + row, coarse + row / 4};
    if (threat >= 0) parts.insert(parts.end(), {threats + threat % kThreatInputs, bias});
    weights.rows[kFirstMobility + row] =
        quantised_row(rows.sum_of(parts), threat >= 0 ? 1.5F / (1 << kWeightBits) : 0);
  }
}

// A stage has a row for each unit, and then one with their biases and their output weights.
void read_stages(ParameterRows& rows, Weights& weights) {
  constexpr int kRows = kSecondWidth + 1;
  const int own = rows.take(kStageCount * kRows);
  const int shared = rows.take(kRows);
  for (int number = 0; number < kStageCount; ++number) {
    const auto row = [&](int index) { return rows.sum_of({own + number * kRows + index, shared + index}); };
    Weights::Stage& stage = weights.stages[number];
    for (int unit = 0; unit < kSecondWidth; ++unit) {
      const Weights::Row inputs = quantised_row(row(unit));
      for (int first = 0; first < kWidth; ++first)
        stage.weights[first / 2][2 * unit + first % 2] = inputs[first];
      stage.biases[unit] = quantised<std::int32_t>(row(kSecondWidth)[unit], kWeightBits + kActivationBits);
      stage.output_weights[unit] = quantised<std::int32_t>(row(kSecondWidth)[kSecondWidth + unit]);
    }
  }
}

// A crossing shares with those that have the same three counts, and with those that have the same fullness
// and one count in common. Most of the numbers that no point can have lack a row.
void read_crossings(ParameterRows& rows, Weights& weights) {
  constexpr int kEmptyKind = 2;
  const int counts = rows.take(kCrossingInputs / kFullnesses);
  const int pairs = rows.take(3 * kFullnesses * 3 * kAxisCounts);
  for (int number = 0; number < kCrossingInputs; ++number) {
    int kind = number;
    const auto digit = [&kind](int range) { return std::exchange(kind, kind / range) % range; };
    const int fullness = digit(kFullnesses);
    const std::array axes = {digit(kAxisCounts), digit(kAxisCounts), digit(kAxisCounts)};
    const int acted_on = std::max(axes[0], axes[1]);
    if ((acted_on == 0 && fullness >= 9) || (acted_on == kAxisCount && fullness % 9 != 0)) continue;
    if (kind == kEmptyKind ? fullness == 0 : acted_on > axes[2]) continue;
    std::vector parts = {rows.take(1), counts + number / kFullnesses};
    int pair = 3 * (kind * kFullnesses + fullness);
    for (const int count : axes) parts.push_back(pairs + pair++ * kAxisCounts + count);
    weights.rows[kFirstCrossing + number] = quantised_row(rows.sum_of(parts));
  }
}

}  // namespace

bool is_checkpoint(std::string_view bytes) {
  return static_cast<bool>(kCheckpointPreamble.read(bytes, "checkpoint"));
}

Result<Weights> weights_of_checkpoint(std::string_view bytes) {
  const Result<Preamble::Found> found = kCheckpointPreamble.read(bytes, "checkpoint");
  if (!found) return found.error();
  const std::size_t bookmark = sizeof(std::uint64_t) * (found->version == 1 ? 2 : 3);
  if (checksum(bytes) != found->word || bytes.size() < bookmark) return Error{"it is damaged"};
  ParameterRows rows(bytes.substr(bookmark, (bytes.size() - bookmark) / 3));
  Weights weights{.architecture = static_cast<Architecture>(found->version - 1)};
  read_patterns(rows, weights);
  read_facts(rows, weights);
  read_stages(rows, weights);
  if (weights.architecture >= Architecture::kCrossings) read_crossings(rows, weights);
  if (weights.architecture >= Architecture::kRisk) rows.take(2 * (kStageCount + 1));
  if (!rows.has_taken_all()) return Error{"it is damaged"};
  return weights;
}

}  // namespace ringside::earlier
