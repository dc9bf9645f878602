#include "engine/training/parameters.h"

#include <cmath>
#include <map>
#include <utility>

#include "engine/support/random.h"

namespace ringside::training {
namespace {

// Within these limits, nothing overflows in the engine.
constexpr float kLargestOfChannels = 1;
constexpr float kLargestOfUnits = 15;

// A window's input is kin to those with the same pieces in any order, and to those with the same pattern but
// for its colours. A pair of outlooks is kin to the pairs that share either one.
auto find_families() {
  std::array<std::array<std::uint16_t, 2>, LineInputs::kFirstPlace> families{};
  std::map<std::array<int, 3>, std::uint16_t> numbers;
  const auto family = [&numbers](int kind, int one, int other) {
    return numbers.emplace(std::array{kind, one, other}, numbers.size()).first->second;
  };
  for (int input = 0; input < LineInputs::kFirstOutlook; ++input) {
    const int distance = input % LineInputs::kDistances;
    int own_cell = 0;
    int counts = 0;  // of each kind of piece
    int shape = 0;   // the pattern without its colours
    for (int place = 0, pattern = input / LineInputs::kDistances; place < kRowLength;
         ++place, pattern /= kPieceKinds) {
      const int cell = pattern % kPieceKinds;
      if (place == distance) own_cell = cell;
      counts += 1 << 3 * cell;
      shape = 3 * shape + (cell + 1) / 2;
    }
    families[input] = {family(0, own_cell, counts),
                       family(1, own_cell, shape * LineInputs::kDistances + distance)};
  }
  int input = LineInputs::kFirstOutlook;
  for (int one = 0; one < Outlook::kCount; ++one) {
    for (int other = 0; other <= one; ++other) {
      for (int cell = 0; cell < kPieceKinds; ++cell)
        families[input++] = {family(2, cell, one), family(2, cell, other)};
    }
  }
  return families;
}

}  // namespace

// One step of AdamW, for one kind of row.
struct Parameters::Pace {
  float per_example;
  float rate;
  float decay = 0;  // towards zero, for each unit of the rate

  Pace times(float factor, float new_decay = 0) const { return {per_example, rate * factor, new_decay}; }

  Row change_for(const Row& gradient, Row& mean, Row& square) const {
    constexpr float kGradientMemory = 0.9F;
    constexpr float kSquareMemory = 0.998F;
    // These keep the steps of rarely seen rows small, and the moments clear of denormal numbers.
    constexpr float kSmallestScale = 2e-6F;
    constexpr float kTiny = 1e-15F;
    const Row slope = gradient * per_example + Row::all(kTiny);
    mean = mean * kGradientMemory + slope * (1 - kGradientMemory);
    square = square * kSquareMemory + slope * slope * (1 - kSquareMemory);
    Row change;
    for (int index = 0; index < kChannels; ++index)
      change[index] = -rate * mean[index] / (std::sqrt(square[index]) + kSmallestScale);
    return change;
  }
};

// The sizes keep each layer's channels well inside their bytes, with about half of them active.
Parameters::Parameters(std::uint64_t seed) {
  Random random(seed);
  const auto scatter = [&random](std::span<Row> rows, double middle, double spread) {
    for (Row& row : rows) {
      for (int index = 0; index < kChannels; ++index)
        row[index] = static_cast<float>(middle + spread * (2 * random.fraction() - 1));
    }
  };
  Model& first = model();
  const std::span lines = rows_of(first.lines);
  scatter(lines.first(LineInputs::kFirstPlace), 0, 0.01);
  scatter(lines.subspan(LineInputs::kFirstPlace), 0.03, 0.04);
  scatter(rows_of(first.jumps), -0.2, 0.05);
  scatter(rows_of(first.actions), -0.15, 0.05);
  Model::Stage& stage = first.stages[0];
  scatter(stage.hidden, 0, 0.2);
  scatter(stage.threats, 0.4, 0.2);
  scatter(rows_of(stage.value), 0, 0.2);
  scatter(rows_of(stage.policy), 0, 2);
  std::ranges::fill(std::span(first.stages).subspan(1), stage);
}

void Parameters::step(Model& gradient, float rate, std::size_t examples, float window_share) {
  const Pace pace{1 / static_cast<float>(examples), rate};
  const std::span<Row> lines = model().lines;
  step_families(gradient, pace.times(0.5F), window_share);
  step_rows(lines.first(LineInputs::kFirstOutlook), gradient, pace.times(0.25F * window_share, 0.1F),
            kLargestOfChannels);
  step_rows(lines.subspan(LineInputs::kFirstOutlook), gradient, pace.times(0.25F, 0.1F), kLargestOfChannels);
  step_rows(rows_of(model().jumps), gradient, pace, kLargestOfUnits);
  step_rows(model().actions, gradient, pace, kLargestOfChannels);
  step_rows(model().supplies, gradient, pace.times(2, 0.05F), kLargestOfUnits);
  step_stages(gradient, pace);
}

void Parameters::step_families(const Model& gradient, Pace pace, float window_share) {
  static const auto kFamiliesOf = find_families();
  Families& changes = *family_changes_;
  changes.fill(Row::all(0));
  for (std::size_t input = 0; input < kFamiliesOf.size(); ++input) {
    for (const int family : kFamiliesOf[input]) changes.at(family) += gradient.lines[input];
  }
  Moments<Families>& moments = state_->of_families;
  for (int family = 0; family < kFamilies; ++family)
    changes[family] = pace.change_for(changes[family], moments.means[family], moments.squares[family]);
  for (int input = 0; input < std::ssize(kFamiliesOf); ++input) {
    const auto [one, other] = kFamiliesOf[input];
    model().lines[input] +=
        (changes[one] + changes[other]) * (input < LineInputs::kFirstOutlook ? window_share : 1);
  }
}

// The larger a kind of weight is, the faster it has to move.
void Parameters::step_stages(Model& gradient, Pace pace) {
  constexpr float kOwnShare = 0.3F;
  const Model::Stage& first = model().stages[0];
  for (std::size_t index = 0; index < rows_of(first).size(); ++index) {
    const Row* const kind = &rows_of(first)[index];
    const Pace shared = pace.times(kind == &first.policy ? 10 : kind >= &first.value ? 4 : 2);
    Row slope = Row::all(0);
    for (const Model::Stage& stage : gradient.stages) slope += rows_of(stage)[index];
    const Row change = shared.change_for(slope, rows_of(state_->of_stages.means)[index],
                                         rows_of(state_->of_stages.squares)[index]);
    for (Model::Stage& stage : model().stages) {
      rows_of(stage)[index] += change;
      step_rows(rows_of(stage).subspan(index, 1), gradient,
                shared.times(kOwnShare, kind == &first.policy ? 0 : 0.05F), kLargestOfUnits);
    }
  }
}

void Parameters::step_rows(std::span<Row> rows, Model& gradient, Pace pace, float limit) {
  Moments<Model>& moments = state_->moments;
  for (Row& row : rows) {
    const std::size_t index = &row - rows_of(model()).data();
    const Row change = pace.change_for(std::exchange(rows_of(gradient)[index], Row::all(0)),
                                       rows_of(moments.means)[index], rows_of(moments.squares)[index]);
    row = (row * (1 - pace.rate * pace.decay) + change).clamped(-limit, limit);
  }
}

}  // namespace ringside::training
