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
void add_log_likelihoods(std::vector<double>& totals, int lowest_lead, const Pentanomial& pairs) {
  const auto games = static_cast<double>(2 * pair_count(pairs));
  if (games == 0) return;
  const double points = 2 * std::inner_product(pairs.begin(), pairs.end(), kPairScores.begin(), 0.0);
  double lead = lowest_lead;
  for (double& total : totals) {
    total += points * std::log(score_of_elo(lead)) + (games - points) * std::log(score_of_elo(-lead));
    lead += kGridStep;
  }
}

}  // namespace

LadderRating rate_on_ladder(std::span<const int> ladder, std::span<const Encounter> encounters) {
  const int lowest = ladder.front() - kLadderReach;
  std::vector<double> weights((ladder.back() + kLadderReach - lowest) / kGridStep + 1);
  for (std::size_t level = 0; level < ladder.size(); ++level)
    add_log_likelihoods(weights, lowest - ladder[level], encounters[level].pairs);
  const double peak = *std::ranges::max_element(weights);
  for (double& weight : weights) weight = std::exp(weight - peak);
  std::partial_sum(weights.begin(), weights.end(), weights.begin());

  const auto quantile = [&](double share) {
    return static_cast<double>(
        lowest + kGridStep * (std::ranges::lower_bound(weights, share * weights.back()) - weights.begin()));
  };
  LadderRating rating{{quantile(0.5), quantile(kTail), quantile(1 - kTail)}};
  const auto distance = [&](int elo) { return std::abs(elo - rating.elo.value); };
  rating.nearest = static_cast<std::size_t>(std::ranges::min_element(ladder, {}, distance) - ladder.begin());
  if (rating.elo.high < ladder.front()) rating.beyond = Beyond::kBelow;
  if (rating.elo.low > ladder.back()) rating.beyond = Beyond::kAbove;
  return rating;
}

}  // namespace ringside
