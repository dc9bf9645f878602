#include "engine/eval/evaluator.h"

#include "engine/eval/earlier/network.h"
#include "engine/rules/slot_list.h"

namespace ringside {
namespace {

using simd::Bytes;
using simd::Pairs;
using simd::SignedPairs;

// Where a point stands on each of its lines.
struct Crossing {
  int point;
  std::array<int, kAxisCount> lines;
  std::array<int, kAxisCount> places;
};

// The centre, and then threes of points that a third of a turn maps onto each other. The squares of three are
// added exactly, and then rounded. Every symmetry maps a three onto a three, so none changes the total.
constexpr auto kCrossings = [] {
  constexpr int kCentre = kGridSize / 2;
  std::array<Crossing, kPointCount> by_point{};
  std::array<int, kLineCount> filled{};
  for (const Point point : kAllPoints) {
    Crossing& crossing = by_point[index_of(point)];
    crossing.point = index_of(point);
    for (int axis = 0; axis < kAxisCount; ++axis) {
      crossing.lines[axis] = line_through(point, axis);
      crossing.places[axis] = filled[crossing.lines[axis]]++;
    }
  }
  std::array<Crossing, kPointCount> crossings{};
  std::array<bool, kPointCount> taken{};
  int count = 0;
  const auto take_turns_of = [&](Point point) {
    while (!std::exchange(taken[index_of(point)], true)) {
      crossings[count++] = by_point[index_of(point)];
      const auto [column, row] = coordinates_of(point);
      point = *point_at({2 * kCentre - row, kCentre + column - row});
    }
  };
  take_turns_of(*point_at({kCentre, kCentre}));
  for (const Point point : kAllPoints) take_turns_of(point);
  return crossings;
}();

constexpr int kSquareShift = 2 * kChannelBits - kPooledBits;
constexpr std::uint16_t kSquareRounding = 1 << (kSquareShift - 1);

// Both sides' jumps, each with its row of weights.
class Jumps {
 public:
  struct Jump {
    Footprint footprint;
    const std::int16_t* row;
  };

  Jumps(const Board& board, Side mover, const Bitboard& destinations, const Weights& weights) {
    const Bitboard rings = board.rings(Side::kWhite) | board.rings(Side::kBlack);
    const Bitboard& waiting = board.rings(opponent(mover));
    const SlotList<4> slots(destinations);
    size_ = slots.size();
    for (int index = 0; index < slots.size(); ++index) {
      const unsigned slot = slots[index];
      const unsigned distance = std::countl_zero(rings.lane(slot / kLaneBits) << (~slot % kLaneBits));
      const Footprint footprint = Footprint::of_move(board, slot, distance);
      jumps_[index] = {footprint,
                       weights.jumps[waiting.test(slot - distance) ? 1 : 0][footprint.kind()].data()};
    }
  }

  const Jump* begin() const { return jumps_.data(); }
  const Jump* end() const { return jumps_.data() + size_; }

 private:
  std::array<Jump, kMostJumps> jumps_;
  int size_;
};

// Sums the squares of the jumps' channels, and finds their maxima.
inline void pool_jumps(const Jumps& jumps, const PointChannels& points, std::uint16_t* pooled) {
  constexpr int kVectors = kChannels / simd::kBytes;
  constexpr int kPerVector = simd::kBytes / 2;
  std::array<Pairs, kVectors> squares{};
  std::array<SignedPairs, kVectors> maxima{};
  for (const auto& [jump, row] : jumps) {
    for (int i = 0; i < kVectors; ++i) {
      const Pairs sum =
          (Pairs(points.sum_over(jump, i * simd::kBytes)) >> 8) + simd::load<Pairs>(&row[i * kPerVector]);
      const SignedPairs active = simd::clamp(SignedPairs(sum), SignedPairs{}, SignedPairs{} + kHighestOfJump);
      squares[i] += (Pairs(active) * Pairs(active) + kSquareRounding) >> kSquareShift;
      maxima[i] = simd::max(maxima[i], active);
    }
  }
  for (int i = 0; i < kVectors; ++i) {
    simd::store(pooled + i * kPerVector, squares[i]);
    simd::store(pooled + kHalf + i * kPerVector, Pairs(maxima[i]) << (kPooledBits - kChannelBits));
  }
}

inline Appraisal appraisal_from(const std::uint16_t* pooled, const Weights::Stage& stage,
                                const Weights::Units& supply, int threat) {
  using simd::I16;
  using simd::I32;
  using simd::U32;
  constexpr int kVectors = kHidden / simd::kInts;
  std::array<U32, kVectors> sums;
  for (int i = 0; i < kVectors; ++i) {
    sums[i] =
        simd::load<U32>(&supply[i * simd::kInts]) + simd::load<U32>(&stage.threats[threat][i * simd::kInts]);
  }
#pragma GCC unroll 4
  for (int pair = 0; pair < kPooled / 2; ++pair) {
    const auto both = I16(U32{} + simd::load<std::uint32_t>(pooled + 2 * pair));
    for (int i = 0; i < kVectors; ++i)
      sums[i] += simd::multiply_pairs(both, simd::load<I16>(&stage.hidden[pair][2 * i * simd::kInts]));
  }
  U32 value{};
  for (int i = 0; i < kVectors; ++i) {
    const auto active =
        U32(simd::max(I32(sums[i]) >> (kPooledBits + kPooledWeightBits - kHiddenBits), I32{}));
    value += active * simd::load<U32>(&stage.value[i * simd::kInts]);
  }
  constexpr int kOne = 1 << (kHiddenBits + kOutputWeightBits);
  return {.value = bounded(simd::total_of(value) / (kOne / kValuePerLogit)), .threatened = threat != 0};
}

}  // namespace

constinit const std::array<std::uint64_t, kSlotCount> Footprint::kTrails = [] {
  std::array<std::uint64_t, kSlotCount> trails{};
  for (const Crossing& crossing : kCrossings) {
    for (int axis = 0; axis < kAxisCount; ++axis) {
      const unsigned slot = kLines[crossing.lines[axis]].first_slot + crossing.places[axis];
      trails[slot] = trails[mirrored(slot)] = crossing.point + 1;
    }
  }
  for (unsigned slot = 1; slot < kSlotCount; ++slot) trails[slot] |= trails[slot - 1] << 8;
  return trails;
}();

Evaluator::Evaluator(const Network& network)
    : weights_(&network.weights()), earlier_(network.earlier()), lines_(*weights_), points_(kMaxPly + 1) {}

Appraisal Evaluator::appraise(const Position& position, int ply) {
  if (earlier_ != nullptr) return earlier_->appraise(position);
  const Board& board = position.board();
  const Side mover = position.actor();
  // This work is done while the lines are on their way from memory.
  lines_.request(board, mover);
  const Reach waiters = board.reach(opponent(mover));
  const int threat = threat_of(board, opponent(mover), waiters);
  const Jumps jumps(board, mover, jumps_of(board.reach(mover)) | jumps_of(waiters), *weights_);

  alignas(64) Pooled pooled;
  add_up_points(position, points_[ply], pooled);
  pool_jumps(jumps, points_[ply], &pooled[kHalf]);
  // Keeps the numbers in memory, from where a broadcast costs only a load.
  asm("" : "+m"(pooled));
  return appraisal_from(pooled.data(), weights_->stages[stage_of(position)],
                        weights_->supplies[supply_of(position)], threat);
}

Policy Evaluator::policy(const Position& position, int ply) {
  if (Pooled unused; earlier_ == nullptr && points_[ply].key != position.key()) {
    lines_.request(position.board(), position.actor());
    add_up_points(position, points_[ply], unused);
  }
  return {position, points_[ply], *weights_};
}

// From the lines that were requested. Also sums the squares of the board's channels.
void Evaluator::add_up_points(const Position& position, PointChannels& target, Pooled& pooled) {
  const LineCache::Lines& lines = lines_.collect(position.actor());
  for (int first = 0; first < kChannels; first += simd::kBytes) {
    Pairs total{};
    Pairs three = Pairs{} + kSquareRounding;
#pragma GCC unroll 85
    for (int index = 0; index < kPointCount; ++index) {
      const Crossing& crossing = kCrossings[index];
      const auto along = [&](int axis) {
        return simd::load<Bytes>(&lines[crossing.lines[axis]][crossing.places[axis]][first]);
      };
      const Bytes active =
          simd::subtract_saturated(simd::add_saturated(simd::add_saturated(along(0), along(1)), along(2)),
                                   Bytes{} + (255 - kHighestOfPoint));
      simd::store(&target.points[crossing.point + 1][first], active);
      three += (Pairs(active) & 0xff) * (Pairs(active) & 0xff);
      if (index % 3 == 0) total += std::exchange(three, Pairs{} + kSquareRounding) >> kSquareShift;
    }
    simd::store(&pooled[first / 2], total);
  }
  target.key = position.key();
}

}  // namespace ringside
