#include "engine/training/parameters.h"

#include <algorithm>
#include <cmath>

#include "engine/support/random.h"

namespace ringside::training {
namespace {

constexpr float kGradientMemory = 0.9F;
constexpr float kSquareMemory = 0.995F;
// Keeps the steps of rarely seen rows small, and the moments clear of denormal numbers.
constexpr float kSmallestScale = 1e-6F;
constexpr float kTiny = 1e-15F;
constexpr int kStepsPerCoarseStep = 4;
constexpr int kFittingSweeps = 8;

int reversed(int pattern) {
  int result = 0;
  for (int place = 0; place < kRowLength; ++place, pattern /= kPieceKinds) {
    result = result * kPieceKinds + pattern % kPieceKinds;
  }
  return result;
}

// Leaves out most of the numbers that no point can have.
bool can_occur(const Crossing& crossing) {
  constexpr int kPerHalf = Crossing::kFullnesses * Crossing::kFullnesses;
  const int acted_on = std::max(crossing.mover_axes, crossing.waiter_axes);
  if (acted_on == 0 && crossing.fullness >= kPerHalf) return false;
  if (acted_on == kAxisCount && crossing.fullness % kPerHalf != 0) return false;
  return crossing.kind == Crossing::Kind::kEmpty ? crossing.fullness != 0 : acted_on <= crossing.open_axes;
}

}  // namespace

Parameters::Parameters(std::uint64_t seed) : parts_(kModelRows) {
  describe_patterns();
  describe_facts();
  describe_stages();
  describe_crossings();
  describe_risks();
  draw_first_values(seed);
}

std::size_t Parameters::size_in(Architecture architecture) const {
  if (architecture == Architecture::kWindowsAlone) return first_crossing_;
  return architecture == Architecture::kCrossings ? first_risk_ : size();
}

std::uint32_t Parameters::add_rows(int count, Habit habit) {
  habits_.insert(habits_.end(), count, habit);
  return static_cast<std::uint32_t>(habits_.size() - count);
}

// A pattern shares with the same pattern in every orbit, and with the orbit's patterns that have a piece in
// common.
void Parameters::describe_patterns() {
  const std::uint32_t own = add_rows(kPatternInputs, {.rate = 0.5F, .decay = 10});
  first_shared_pattern_ = add_rows(kPatternsPerWindow, {.rate = 1, .decay = 0.05F});
  const std::uint32_t pieces =
      add_rows(kOrbitCount * kRowLength * kPieceKinds, {.rate = 0.2F, .decay = 0.01F});
  for (int input = 0; input < kPatternInputs; ++input) {
    const int orbit = input / kPatternsPerWindow;
    const int either_way = std::min(input % kPatternsPerWindow, reversed(input % kPatternsPerWindow));
    int pattern = kWindows.is_centred[orbit] ? either_way : input % kPatternsPerWindow;
    // An empty window adds nothing: a hundred copies of one row would swamp the sum at every step.
    if (pattern == 0) continue;
    parts_[input] = {own + orbit * kPatternsPerWindow + pattern, first_shared_pattern_ + either_way};
    for (int place = 0; place < kRowLength; ++place, pattern /= kPieceKinds) {
      const int kin = kWindows.is_centred[orbit] ? std::min(place, kRowLength - 1 - place) : place;
      if (pattern % kPieceKinds == 0) continue;
      parts_[input].push_back(pieces + (orbit * kRowLength + kin) * kPieceKinds + pattern % kPieceKinds);
    }
  }
}

// A count shares with its neighbours, and a threat with the same threat at every stage.
void Parameters::describe_facts() {
  constexpr int kRows = facts::kEnd - facts::kMobility;
  const std::uint32_t own = first_fact_ = add_rows(kRows, {.rate = 1, .decay = 0.1F});
  const std::uint32_t coarse = add_rows(kRows / kStepsPerCoarseStep + 1, {.rate = 1, .decay = 0.01F});
  const std::uint32_t threats = add_rows(4, {.rate = 1, .decay = 0.01F});
  bias_ = add_rows(1, {.rate = 1, .decay = 0});
  for (std::uint32_t row = 0; row < kRows; ++row) {
    const int input = facts::kMobility + static_cast<int>(row);
    parts_[input] = {own + row, coarse + row / kStepsPerCoarseStep};
    if (input >= facts::kThreat)
      parts_[input].insert(parts_[input].end(), {threats + (input - facts::kThreat) % 4, bias_});
  }
}

void Parameters::describe_stages() {
  const std::uint32_t own = add_rows(kStageCount * kRowsPerStage, {.rate = 1, .decay = 0.05F});
  first_shared_stage_row_ = add_rows(kRowsPerStage, {.rate = 2, .decay = 0.01F});
  for (std::uint32_t row = 0; row < kStageCount * kRowsPerStage; ++row) {
    parts_[kInputCount + row] = {own + row, first_shared_stage_row_ + row % kRowsPerStage};
  }
}

// A crossing shares with those of its kind that have the same three counts, and with those that have the same
// fullness and one count in common.
void Parameters::describe_crossings() {
  constexpr Habit kShared{.rate = 0.5F, .decay = 0.5F};
  first_crossing_ = add_rows(kCrossingInputs / Crossing::kFullnessSets, kShared);
  const std::uint32_t pairs =
      add_rows(Crossing::kKinds * Crossing::kFullnessSets * 3 * Crossing::kAxisCounts, kShared);
  for (int number = 0; number < kCrossingInputs; ++number) {
    const Crossing crossing = Crossing::numbered(number);
    if (!can_occur(crossing)) continue;
    std::vector<std::uint32_t>& parts = parts_[kFirstCrossing + number];
    parts = {add_rows(1, {.rate = 0.3F, .decay = 5}), first_crossing_ + number / Crossing::kFullnessSets};
    int pair = 3 * (static_cast<int>(crossing.kind) * Crossing::kFullnessSets + crossing.fullness);
    for (const int axes : {crossing.mover_axes, crossing.waiter_axes, crossing.open_axes})
      parts.push_back(pairs + pair++ * Crossing::kAxisCounts + axes);
  }
}

// These few weights are large, and may start from zero in a run whose rate suits the others.
void Parameters::describe_risks() {
  const std::uint32_t own = first_risk_ = add_rows(kModelRows - kFirstRiskRow, {.rate = 10, .decay = 0.01F});
  const std::uint32_t shared = add_rows(kRiskRowsPerStage, {.rate = 20, .decay = 0});
  for (std::uint32_t row = 0; row < kModelRows - kFirstRiskRow; ++row)
    parts_[kFirstRiskRow + row] = {own + row, shared + row % kRiskRowsPerStage};
}

void Parameters::draw_first_values(std::uint64_t seed) {
  gradient_.resize(habits_.size());
  state_.resize(3 * size());
  Random random(seed);
  const auto scatter = [&](std::uint32_t first, int count, double spread) {
    for (Row& row : std::span(state_).subspan(first, count)) {
      for (float& value : row.values) value = static_cast<float>(spread * (2 * random.fraction() - 1));
    }
  };
  // Every unit starts in the middle of its unclipped range.
  scatter(first_shared_pattern_, kPatternsPerWindow, 0.01);
  scatter(first_shared_stage_row_, kSecondWidth, 0.25);
  state_[bias_].values.fill(0.4F);
  Row& outputs = state_[first_shared_stage_row_ + kSecondWidth];
  for (int unit = 0; unit < kSecondWidth; ++unit) {
    outputs[unit] = unit == 0 ? 0 : 0.5F;
    outputs[kSecondWidth + unit] = unit == 0 ? 2 : unit % 2 == 0 ? 0.5F : -0.5F;
  }
}

void Parameters::compose(std::span<Row> model) const {
  for (int row = 0; row < kModelRows; ++row) {
    Row sum;
    for (const std::uint32_t part : parts_[row]) sum += state_[part];
    model[row] = sum;
  }
}

// Least squares, one parameter row at a time.
void Parameters::fit_to(std::span<const Row> model) {
  std::vector<std::vector<int>> users(size());
  std::vector<float> weights(size());
  std::vector<bool> is_own(size());
  for (int row = 0; row < kModelRows; ++row) {
    for (const std::uint32_t part : parts_[row]) {
      users[part].push_back(row);
      weights[part] += static_cast<float>(std::ranges::count(parts_[row], part));
      is_own[part] = part == parts_[row].front();
    }
  }
  std::ranges::fill(state_, Row{});
  std::vector<Row> unexplained(model.begin(), model.end());
  for (int sweep = 0; sweep <= kFittingSweeps; ++sweep) {
    for (std::size_t part = size(); part-- > 0;) {
      if (is_own[part] != (sweep == kFittingSweeps)) continue;
      Row change;
      for (const int row : users[part]) change.add(unexplained[row], 1 / weights[part]);
      for (const int row : users[part]) unexplained[row].add(change, -1);
      state_[part] += change;
    }
  }
}

void Parameters::collect(std::span<Row> model_gradient) {
  for (int row = 0; row < kModelRows; ++row) {
    const Row gradient = std::exchange(model_gradient[row], Row{});
    for (const std::uint32_t part : parts_[row]) gradient_[part] += gradient;
  }
}

void Parameters::step(float rate, std::size_t examples, float window_share) {
  const float per_example = 1 / static_cast<float>(examples);
  for (std::size_t row = 0; row < size(); ++row) {
    const Row gradient = std::exchange(gradient_[row], Row{});
    Row values = state_[row];
    Row mean = state_[size() + row];
    Row square = state_[2 * size() + row];
    const Habit habit = habits_[row];
    const float row_rate = rate * habit.rate * (row < first_fact_ ? window_share : 1);
    for (int index = 0; index < kWidth; ++index) {
      const float slope = gradient[index] * per_example + kTiny;
      mean[index] += (1 - kGradientMemory) * (slope - mean[index]);
      square[index] += (1 - kSquareMemory) * (slope * slope - square[index]);
      values[index] -= row_rate * (mean[index] / (std::sqrt(square[index]) + kSmallestScale) +
                                   habit.decay * values[index]);
    }
    state_[row] = values;
    state_[size() + row] = mean;
    state_[2 * size() + row] = square;
  }
}

}  // namespace ringside::training
