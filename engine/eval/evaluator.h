// Running the network along the lines of a search.
#pragma once

#include <vector>

#include "engine/eval/line_cache.h"
#include "engine/eval/simd.h"
#include "engine/eval/value.h"

namespace ringside {

// The channels of a board's points, by Footprint::point(), so the first are zero.
struct alignas(64) PointChannels {
  // It stops at 255, so the order does not matter.
  template <int kPoints = Footprint::kMostPoints>
  simd::Bytes sum_over(Footprint footprint, int first_byte) const {
    const auto at = [&](int number) {
      return simd::load<simd::Bytes>(&points[footprint.point(number)][first_byte]);
    };
    simd::Bytes sum = at(0);
#pragma GCC unroll 7
    for (int number = 1; number < kPoints; ++number) sum = simd::add_saturated(sum, at(number));
    return sum;
  }

  std::array<Channels, kPointCount + 1> points{};
  Key key = 0;
};

// How likely a search is to choose each of a position's actions.
class Policy {
 public:
  // An action whose logit is higher by this much is e times as likely.
  static constexpr int kPerE = 1 << (kChannelBits + kPolicyWeightBits);

  Policy(const Position& position, const PointChannels& points, const Weights& weights)
      : board_(position.board()),
        points_(points),
        weights_(weights),
        factors_(weights.stages[stage_of(position)].policy) {}

  int logit_of(Action action) const { return simd::total_of(terms_of(Footprint(board_, action))); }

  // Their total is the logit. The footprint has at most kPoints points.
  template <int kPoints = Footprint::kMostPoints>
  simd::Eight terms_of(Footprint footprint) const {
    simd::Pairs products{};
    for (int first = 0; first < kChannels; first += simd::kBytes) {
      const simd::Bytes sum =
          simd::add_saturated(points_.sum_over<kPoints>(footprint, first),
                              simd::load<simd::Bytes>(&weights_.actions[footprint.kind()][first]));
      products += simd::multiply_byte_pairs(simd::subtract_saturated(sum, simd::Bytes{} + 128),
                                            simd::load<simd::Bytes>(&factors_[first]));
    }
    return simd::folded(products);
  }

 private:
  const Board& board_;
  const PointChannels& points_;
  const Weights& weights_;
  const Channels& factors_;
};

// For one thread. Its answers never depend on what it was asked before. A search says how many actions into
// its line a position stands, so that the policy can use the work of that position's appraisal.
class Evaluator {
 public:
  static constexpr int kMaxPly = 128;

  // The network must outlive it. Throws std::bad_alloc.
  explicit Evaluator(const Network& network);

  // The game must not be over, and no removal due.
  Appraisal appraise(const Position& position, int ply = 0);
  Value evaluate(const Position& position) { return appraise(position).value; }

  // The game must not be over. The policy holds while the position lives, until the next call for that ply.
  // An earlier release's network likes all actions equally.
  Policy policy(const Position& position, int ply = 0);

 private:
  using Pooled = std::array<std::uint16_t, kPooled>;

  void add_up_points(const Position& position, PointChannels& target, Pooled& pooled);

  const Weights* weights_;
  const earlier::Network* earlier_;
  LineCache lines_;
  std::vector<PointChannels> points_;  // by ply
};

}  // namespace ringside
