#include "match/statistics/elo.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace ringside {
namespace {

constexpr double kLeastScore = 1e-3;
// Of the longer side of an interval to the shorter, for one margin to stand for both.
constexpr double kLargestEvenRatio = 1.15;

}  // namespace

std::uint64_t pair_count(const Pentanomial& pairs) {
  return std::accumulate(pairs.begin(), pairs.end(), std::uint64_t{0});
}

double score_of_elo(double elo) { return 1 / (1 + std::exp(-elo / kEloPerLogit)); }

double elo_of_score(double score) {
  score = std::clamp(score, kLeastScore, 1 - kLeastScore);
  return kEloPerLogit * std::log(score / (1 - score));
}

Moments moments_of(const PerPairResult& weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  Moments moments{.mean =
                      std::inner_product(weights.begin(), weights.end(), kPairScores.begin(), 0.0) / total};
  for (std::size_t result = 0; result < weights.size(); ++result) {
    const double distance = kPairScores[result] - moments.mean;
    moments.variance += weights[result] * distance * distance / total;
  }
  return moments;
}

std::string to_string(const Interval& interval) {
  const double below = interval.value - interval.low;
  const double above = interval.high - interval.value;
  if (std::max(below, above) > kLargestEvenRatio * std::min(below, above))
    return fmt::format("{:+.1f} [{:+.1f}, {:+.1f}]", interval.value, interval.low, interval.high);
  return fmt::format("{:+.1f} +/- {:.1f}", interval.value, interval.margin());
}

EloEstimate estimate_elo(const Pentanomial& pairs, double weight) {
  PerPairResult weights{};
  std::ranges::transform(pairs, weights.begin(),
                         [&](std::uint64_t count) { return weight * static_cast<double>(count); });
  if (*std::max_element(pairs.begin(), pairs.end()) == pair_count(pairs)) {
    weights.front() += 0.5;
    weights.back() += 0.5;
  }
  const auto [score, variance] = moments_of(weights);
  const double error = std::sqrt(variance / std::accumulate(weights.begin(), weights.end(), 0.0));
  const auto interval = [mean = score, error](auto scale) {
    return Interval{scale(mean), scale(mean - kDeviationsIn95 * error),
                    scale(mean + kDeviationsIn95 * error)};
  };
  const double game_deviation = std::sqrt(2 * variance);
  return {.elo = interval(elo_of_score),
          .normalised_elo =
              interval([=](double share) { return (share - 0.5) / game_deviation * 2 * kEloPerLogit; }),
          .superiority = std::erfc((0.5 - score) / error / std::numbers::sqrt2) / 2};
}

}  // namespace ringside
