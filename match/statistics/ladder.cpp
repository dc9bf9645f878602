#include "match/statistics/ladder.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <vector>

namespace ringside {
namespace {

constexpr int kGridStep = 2;
constexpr double kTail = 0.025;

// A draw is half a win and half a loss.
void add_log_likelihoods(std::vector<double>& totals, int lowest_lead, const Encounter& encounter) {
  const Pentanomial& pairs = encounter.pairs;
  const double games = 2 * encounter.weight * static_cast<double>(pair_count(pairs));
  if (games == 0) return;
  const double points =
      2 * encounter.weight * std::inner_product(pairs.begin(), pairs.end(), kPairScores.begin(), 0.0);
  double lead = lowest_lead;
  for (double& total : totals) {
    total += points * std::log(score_of_elo(lead)) + (games - points) * std::log(score_of_elo(-lead));
    lead += kGridStep;
  }
}

}  // namespace

double ladder_error(double elo) {
  // The 95% margins of the steps in docs/strength.md, where the higher ones rest on fewer games.
  constexpr std::size_t kCloselyMeasuredLevels = 14;
  double variance = 0;
  for (std::size_t level = 1; level < kLevelElo.size(); ++level) {
    const double margin = level < kCloselyMeasuredLevels ? 40 : 70;
    const double climbed = (elo - kLevelElo[level - 1]) / (kLevelElo[level] - kLevelElo[level - 1]);
    variance += std::pow(std::clamp(climbed, 0.0, 1.0) * margin / kDeviationsIn95, 2);
  }
  return std::sqrt(variance);
}

LadderRating rate_on_ladder(std::span<const int> ladder, std::span<const Encounter> encounters) {
  const int lowest = ladder.front() - kLadderReach;
  std::vector<double> weights((ladder.back() + kLadderReach - lowest) / kGridStep + 1);
  for (std::size_t level = 0; level < ladder.size(); ++level)
    add_log_likelihoods(weights, lowest - ladder[level], encounters[level]);
  const double peak = *std::ranges::max_element(weights);
  for (double& weight : weights) weight = std::exp(weight - peak);
  std::partial_sum(weights.begin(), weights.end(), weights.begin());

  const auto quantile = [&](double share) {
    return static_cast<double>(
        lowest + kGridStep * (std::ranges::lower_bound(weights, share * weights.back()) - weights.begin()));
  };
  LadderRating rating{{quantile(0.5), quantile(kTail), quantile(1 - kTail)}};
  const auto distance = [&](int level) { return std::abs(level - rating.elo.value); };
  rating.nearest = static_cast<std::size_t>(std::ranges::min_element(ladder, {}, distance) - ladder.begin());
  if (rating.elo.high < ladder.front()) rating.beyond = Beyond::kBelow;
  if (rating.elo.low > ladder.back()) rating.beyond = Beyond::kAbove;
  Interval& elo = rating.elo;
  const double margin = kDeviationsIn95 * ladder_error(elo.value);
  elo.low = std::round(elo.value - std::hypot(elo.value - elo.low, margin));
  elo.high = std::round(elo.value + std::hypot(elo.high - elo.value, margin));
  return rating;
}

}  // namespace ringside
