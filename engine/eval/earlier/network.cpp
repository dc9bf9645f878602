#include "engine/eval/earlier/network.h"

#include <fmt/format.h>

#include <cstring>

#include "engine/eval/lines.h"
#include "engine/support/binary_file.h"
#include "platform/text.h"

namespace ringside::earlier {
namespace {

// Then the architecture's name, its rows, the stages and any risks, of which the word is a checksum.
constexpr Preamble kNamedPreamble("RINGNET\n", 2, kWidth);
// Version 1 has no name, and always the first architecture.
constexpr Preamble kFirstPreamble("RINGNET\n", 1, kWidth);
constexpr std::size_t kNameSize = 32;
constexpr std::string_view kCrossingsName = "windows+facts+crossings";
constexpr std::string_view kRiskName = "windows+facts+crossings+risk";

std::size_t size_of_rows(Architecture architecture) {
  return sizeof(Weights::Row) * (architecture == Architecture::kWindows ? kFirstCrossing : kInputCount);
}

std::size_t size_of_risks(Architecture architecture) {
  return architecture == Architecture::kRisk ? sizeof(Weights::risks) : 0;
}

Result<Weights> weights_of_network(std::string_view bytes) {
  const Result<Preamble::Found> found = kNamedPreamble.read(bytes, "network");
  if (!found) return found.error();
  const bool is_whole = checksum(bytes) == found->word;
  Weights weights;
  if (found->version > 1) {
    const std::string_view name = bytes.substr(0, std::min(bytes.find('\0'), kNameSize));
    weights.architecture = name == kCrossingsName ? Architecture::kCrossings : Architecture::kRisk;
    if (is_whole && name != kCrossingsName && name != kRiskName)
      return Error{fmt::format("it has the architecture {}, which this release lacks", quote(name))};
    bytes.remove_prefix(std::min(kNameSize, bytes.size()));
  }
  const std::size_t rows_size = size_of_rows(weights.architecture);
  const std::size_t risks_start = rows_size + sizeof weights.stages;
  if (const std::size_t size = risks_start + size_of_risks(weights.architecture); bytes.size() != size)
    return Error{fmt::format("it is damaged: it has {} bytes of weights, not {}", bytes.size(), size)};
  if (!is_whole) return Error{"it is damaged: its checksum is wrong"};
  std::memcpy(weights.rows.data(), bytes.data(), rows_size);
  std::memcpy(&weights.stages, bytes.data() + rows_size, sizeof weights.stages);
  std::memcpy(&weights.risks, bytes.data() + risks_start, size_of_risks(weights.architecture));
  return weights;
}

// It wraps, whatever weights a file holds.
class Sums {
 public:
  explicit Sums(const Weights& weights) : rows_(weights.rows) {}

  void add(int input) {
    for (int unit = 0; unit < kWidth; ++unit) sums_[unit] += static_cast<std::uint16_t>(rows_[input][unit]);
  }
  // Clipped to eight bits, and squared.
  int activation(int unit) const {
    const int clipped = std::clamp(static_cast<std::int16_t>(sums_[unit]) >> (kWeightBits - 8), 0, 255);
    return clipped * clipped >> (16 - kActivationBits);
  }

 private:
  const std::vector<Weights::Row>& rows_;
  std::array<std::uint16_t, kWidth> sums_{};
};

// What the three lines through a point say of it.
struct PointTraits {
  unsigned cell = 0;
  int open_axes = 0;
  std::array<int, 2> acting_axes{};  // along which the mover, and the waiter, can flip it or land on it
  int axes_near_a_row = 0;
  // Of the fullest window, for the mover and the waiter: on the axes that no ring acts along, and on the
  // rest.
  std::array<int, 4> fullness{};
};

class PlainLine {
 public:
  PlainLine(const Position& position, int number) : slots_(kLines[number]), number_(number % kGridSize) {
    const LineKey key({position.board(), position.actor(), slots_.first_slot / kLaneBits}, slots_);
    for (int place = 0; place < slots_.length; ++place) cells_[place] = key.cell(place);
  }

  // Orbits are numbered from the centre outwards, and then from a line's end to its middle. A pattern's
  // lowest digit is the point nearest an end of the line.
  void add_windows(Sums& sums) const {
    constexpr std::array kFirstOrbits = {0, 3, 6, 9, 11, 0};
    for (int before = 0, after = slots_.length - kRowLength; after >= 0; ++before, --after) {
      unsigned pattern = 0;
      for (int step = 0; step < kRowLength; ++step)
        pattern = pattern * kPieceKinds + cells_[before + (before <= after ? kRowLength - 1 - step : step)];
      const int orbit = kFirstOrbits[std::abs(number_ - kGridSize / 2)] + std::min(before, after);
      sums.add(orbit * kPatterns + static_cast<int>(pattern));
    }
  }

  void describe(std::array<PointTraits, kPointCount>& points) const {
    for (int place = 0; place < slots_.length; ++place) {
      PointTraits& point = points[index_of(point_in(slots_.first_slot + place))];
      point.cell = cells_[place];
      point.open_axes += is_open(place) ? 1 : 0;
      const std::array acts = {is_acted_on(place, LineKey::kOwnRing),
                               is_acted_on(place, LineKey::kOtherRing)};
      const std::array full = {fullness(place, LineKey::kOwnMarker), fullness(place, LineKey::kOtherMarker)};
      point.axes_near_a_row += full[0] + full[1] > 0 ? 1 : 0;
      for (int side = 0; side < 2; ++side) {
        point.acting_axes[side] += acts[side] ? 1 : 0;
        int& digit = point.fullness[side + (acts[0] || acts[1] ? 2 : 0)];
        digit = std::max(digit, full[side]);
      }
    }
  }

 private:
  bool has(int place) const { return place >= 0 && place < slots_.length; }
  bool holds(int place, unsigned cell) const { return has(place) && cells_[place] == cell; }
  bool is_marker(int place) const {
    return holds(place, LineKey::kOwnMarker) || holds(place, LineKey::kOtherMarker);
  }
  int past_markers(int place, int way) const {
    while (is_marker(place)) place += way;
    return place;
  }

  bool is_acted_on(int place, unsigned ring) const {
    return std::ranges::any_of(std::array{1, -1}, [&](int way) {
      int start = past_markers(place - way, -way);
      while (holds(start, LineKey::kEmpty)) start -= way;
      return holds(start, ring) && holds(past_markers(place, way), LineKey::kEmpty);
    });
  }

  // An empty point beside a marker, or a marker whose run stops short of the edge.
  bool is_open(int place) const {
    if (holds(place, LineKey::kEmpty)) return is_marker(place - 1) || is_marker(place + 1);
    return has(past_markers(place, 1)) && has(past_markers(place, -1));
  }

  // By how much the fullest window through the point has more than two of a side's markers and rings.
  int fullness(int place, unsigned marker) const {
    int most = 0;
    for (int first = std::max(0, place - kRowLength + 1); first <= place && has(first + kRowLength - 1);
         ++first) {
      int count = 0;
      for (int step = 0; step < kRowLength; ++step)
        count += cells_[first + step] == marker || cells_[first + step] == marker + 2 ? 1 : 0;
      most = std::max(most, count);
    }
    return std::clamp(most - 2, 0, 2);
  }

  LineSlots slots_;
  int number_;  // within its axis
  std::array<unsigned, kLongestLine> cells_{};
};

// A marker counts once, and an empty point once for each axis on which it is near a row.
void add_crossing(const PointTraits& point, Sums& sums) {
  if (point.cell >= LineKey::kOwnRing) return;
  const bool is_empty = point.cell == LineKey::kEmpty;
  int number = is_empty ? 2 : static_cast<int>(point.cell) - 1;
  for (const int axes : {point.open_axes, point.acting_axes[1], point.acting_axes[0]})
    number = number * kAxisCounts + axes;
  for (int digit = 3; digit >= 0; --digit) number = number * 3 + point.fullness[digit];
  for (int copy = 0; copy < (is_empty ? point.axes_near_a_row : 1); ++copy) sums.add(kFirstCrossing + number);
}

// For each side, its moves and the markers of each colour that it can flip.
void add_prospects(const Board& board, Side mover, Sums& sums) {
  for (int side = 0; side < 2; ++side) {
    const Reach reach = board.reach(side == 0 ? mover : opponent(mover));
    sums.add(kFirstMobility + side * kMobilitySteps +
             std::min(reach.destinations.count() / 2, kMobilitySteps - 1));
    for (int colour = 0; colour < 2; ++colour) {
      const int flips = (flippable(reach) & board.markers(colour == 0 ? mover : opponent(mover))).count();
      sums.add(kFirstFlips + (2 * side + colour) * kFlipSteps + std::min(flips, kFlipSteps - 1));
    }
  }
}

// The second layer's units are clipped to [0, 1], but for the first.
Value value_from(const Sums& sums, const Weights::Stage& stage) {
  constexpr int kOne = 1 << kWeightBits;
  constexpr int kLinearLimit = 16 * kOne;
  std::int64_t output = 0;
  for (int unit = 0; unit < kSecondWidth; ++unit) {
    std::int64_t sum = stage.biases[unit];
    for (int first = 0; first < kWidth; ++first)
      sum += std::int64_t{sums.activation(first)} * stage.weights[first / 2][2 * unit + first % 2];
    const int level = static_cast<std::int32_t>(sum) >> kActivationBits;
    output += std::int64_t{stage.output_weights[unit]} *
              (unit == 0 ? std::clamp(level, -kLinearLimit, kLinearLimit) : std::clamp(level, 0, kOne));
  }
  return std::clamp(static_cast<std::int32_t>(output) / (kOne * kOne / kValuePerLogit), -kMaxEvaluation,
                    kMaxEvaluation);
}

}  // namespace

bool is_network(std::string_view bytes) { return static_cast<bool>(kNamedPreamble.read(bytes, "network")); }

Result<Network> Network::from_bytes(std::string_view bytes) {
  Result<Weights> weights = is_checkpoint(bytes) ? weights_of_checkpoint(bytes) : weights_of_network(bytes);
  if (!weights) return weights.error();
  return Network(std::move(*weights));
}

std::string Network::to_bytes() const {
  const Architecture architecture = weights_.architecture;
  const bool is_first = architecture == Architecture::kWindows;
  std::string content;
  if (!is_first)
    content.append(architecture == Architecture::kRisk ? kRiskName : kCrossingsName).resize(kNameSize);
  content.append(bytes_of_all(std::span(weights_.rows)).substr(0, size_of_rows(architecture)));
  content.append(bytes_of(weights_.stages));
  content.append(bytes_of(weights_.risks).substr(0, size_of_risks(architecture)));
  return (is_first ? kFirstPreamble : kNamedPreamble).write(checksum(content)) + content;
}

Appraisal Network::appraise(const Position& position) const {
  const Board& board = position.board();
  const Side waiter = opponent(position.actor());
  Sums sums(weights_);
  std::array<PointTraits, kPointCount> points{};
  for (int number = 0; number < kLineCount; ++number) {
    const PlainLine line(position, number);
    line.add_windows(sums);
    line.describe(points);
  }
  for (const PointTraits& point : points) add_crossing(point, sums);
  add_prospects(board, position.actor(), sums);
  const int stage = stage_of(position);
  const int threat = threat_of(board, waiter, board.reach(waiter));
  sums.add(kFirstSupply + supply_of(position));
  sums.add(kFirstThreat + stage * kThreatInputs + threat);
  return {.value = value_from(sums, weights_.stages[stage]), .threatened = threat != 0};
}

}  // namespace ringside::earlier
