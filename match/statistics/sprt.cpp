#include "match/statistics/sprt.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace ringside {
namespace {

// Stands in for a count of zero, so that every result stays possible.
constexpr double kLeastCount = 1e-3;
constexpr int kMostSteps = 100;
constexpr int kMostRefinements = 20;
constexpr double kTolerance = 1e-12;

// The likeliest distribution, given the shares `seen`, under which `values` have a mean of zero. It is
// seen / (1 + m * value) for one multiplier m, which Newton's method finds inside a shrinking bracket.
PerPairResult likeliest_with_zero_mean(const PerPairResult& seen, const PerPairResult& values) {
  double low = -1 / *std::max_element(values.begin(), values.end());
  double high = -1 / *std::min_element(values.begin(), values.end());
  double multiplier = 0;
  PerPairResult chances{};
  for (int step = 0; step < kMostSteps; ++step) {
    double mean = 0;
    double descent = 0;
    for (std::size_t result = 0; result < seen.size(); ++result) {
      const double scale = 1 / (1 + multiplier * values[result]);
      chances[result] = seen[result] * scale;
      mean += chances[result] * values[result];
      descent += chances[result] * values[result] * values[result] * scale;
    }
    if (std::abs(mean) < kTolerance) break;
    (mean > 0 ? low : high) = multiplier;
    multiplier += mean / descent;
    if (multiplier <= low || multiplier >= high) multiplier = std::midpoint(low, high);
  }
  return chances;
}

PerPairResult likeliest_with_elo(const PerPairResult& seen, double elo) {
  PerPairResult values = kPairScores;
  for (double& value : values) value -= score_of_elo(elo);
  return likeliest_with_zero_mean(seen, values);
}

// The condition (mean - 1/2) / deviation = t is not linear, so it is met by refining its tangent.
PerPairResult likeliest_with_normalised_elo(const PerPairResult& seen, double elo) {
  const double t = elo / (2 * kEloPerLogit) * std::numbers::sqrt2;
  PerPairResult chances = {0.2, 0.2, 0.2, 0.2, 0.2};
  for (int refinement = 0; refinement < kMostRefinements; ++refinement) {
    const auto [mean, variance] = moments_of(chances);
    PerPairResult values = kPairScores;
    for (double& value : values) {
      value -= 0.5 + t * (variance + (value - mean) * (value - mean)) / (2 * std::sqrt(variance));
    }
    const auto [least, most] = std::minmax_element(values.begin(), values.end());
    if (*least >= 0 || *most <= 0) break;
    chances = likeliest_with_zero_mean(seen, values);
    if (std::abs(moments_of(chances).variance - variance) < kTolerance) break;
  }
  return chances;
}

}  // namespace

std::string_view to_string(EloModel model) {
  return model == EloModel::kLogistic ? "logistic" : "normalised";
}

std::string_view to_string(SprtVerdict verdict) {
  if (verdict == SprtVerdict::kNone) return "none";
  return verdict == SprtVerdict::kH0 ? "H0" : "H1";
}

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }
double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

double Sprt::llr(const Pentanomial& pairs, double weight) const {
  if (pair_count(pairs) == 0) return 0;
  PerPairResult seen{};
  std::transform(pairs.begin(), pairs.end(), seen.begin(),
                 [](std::uint64_t count) { return std::max(static_cast<double>(count), kLeastCount); });
  const double total = std::accumulate(seen.begin(), seen.end(), 0.0);
  for (double& share : seen) share /= total;

  const auto likeliest = model == EloModel::kLogistic ? likeliest_with_elo : likeliest_with_normalised_elo;
  const PerPairResult under_h0 = likeliest(seen, elo0);
  const PerPairResult under_h1 = likeliest(seen, elo1);
  double ratio = 0;
  for (std::size_t result = 0; result < seen.size(); ++result) {
    ratio += seen[result] * std::log(under_h1[result] / under_h0[result]);
  }
  return weight * total * ratio;
}

SprtVerdict Sprt::verdict(const Pentanomial& pairs, double weight) const {
  const double ratio = llr(pairs, weight);
  if (ratio >= upper_bound()) return SprtVerdict::kH1;
  return ratio <= lower_bound() ? SprtVerdict::kH0 : SprtVerdict::kNone;
}

}  // namespace ringside
