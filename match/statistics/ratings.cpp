#include "match/statistics/ratings.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace ringside {
namespace {

using Numbers = std::vector<double>;

constexpr double precision_of(double elo) { return kEloPerLogit * kEloPerLogit / (elo * elo); }

// The normal priors: of a rating about its field's mean, and of White's advantage about zero.
constexpr double kRatingPrecision = precision_of(1400);
constexpr double kAdvantagePrecision = precision_of(200);
// The results scatter as those of independent games do, until they outweigh this much variance: about 30
// pairs between equals.
constexpr double kPriorVariance = 15;

constexpr int kMostFitSteps = 200;
// In logits. From further off than about two, Newton's method overshoots on a logistic curve.
constexpr double kLongestStep = 2;
constexpr double kFitTolerance = 1e-4;

// Cholesky's method in place, on the upper triangle.
void factorise(std::vector<Numbers>& matrix) {
  const std::size_t size = matrix.size();
  for (std::size_t pivot = 0; pivot < size; ++pivot) {
    double* above = matrix[pivot].data();
    const double scale = 1 / std::sqrt(above[pivot]);
    for (std::size_t column = pivot; column < size; ++column) above[column] *= scale;
    for (std::size_t row = pivot + 1; row < size; ++row) {
      double* below = matrix[row].data();
      const double share = above[row];
      for (std::size_t column = row; column < size; ++column) below[column] -= share * above[column];
    }
  }
}

void divide_by_transpose(const std::vector<Numbers>& factor, Numbers& values) {
  for (std::size_t row = 0; row < values.size(); ++row) {
    const double value = values[row] /= factor[row][row];
    if (value == 0) continue;
    for (std::size_t column = row + 1; column < values.size(); ++column)
      values[column] -= value * factor[row][column];
  }
}

void divide(const std::vector<Numbers>& factor, Numbers& values) {
  for (std::size_t row = values.size(); row-- > 0;) {
    for (std::size_t column = row + 1; column < values.size(); ++column)
      values[row] -= factor[row][column] * values[column];
    values[row] /= factor[row][row];
  }
}

double lead_in(const Encounter& encounter, const Numbers& unknowns) {
  return unknowns[encounter.first] - unknowns[encounter.second] +
         (encounter.is_unpaired ? unknowns.back() : 0);
}

// How an encounter's results stand against a lead, in points.
struct Misfit {
  double surplus = 0;   // of the first player's
  double squares = 0;   // of the surplus of each pair or single game
  double variance = 0;  // that independent games without draws would have
};

Misfit misfit_of(const Encounter& encounter, double lead) {
  const double expected = score_of_elo(lead * kEloPerLogit);
  const double games = encounter.is_unpaired ? 1 : 2;
  Misfit misfit;
  for (std::size_t result = 0; result < kPairScores.size(); ++result) {
    const double count = encounter.weight * static_cast<double>(encounter.pairs[result]);
    const double surplus = games * (kPairScores[result] - expected);
    misfit.surplus += count * surplus;
    misfit.squares += count * surplus * surplus;
    misfit.variance += count * games * expected * (1 - expected);
  }
  return misfit;
}

}  // namespace

// How the posterior falls as a sum of the unknowns leaves its estimate, and the rest follow it. That is a
// normal curve but for lopsided results: after a sweep it falls slowly on one side, and off a cliff on the
// other.
class RatingFit::Profile {
 public:
  Profile(const RatingFit& fit, Vector sum) : scatter_(std::sqrt(fit.dispersion_)) {
    for (std::size_t unknown = 0; unknown < sum.size(); ++unknown) {
      if (fit.is_fixed(unknown)) sum[unknown] = 0;
    }
    divide_by_transpose(fit.factor_, sum);
    // The difference of two anchors has no error.
    error_ = std::max(1e-12, std::sqrt(std::inner_product(sum.begin(), sum.end(), sum.begin(), 0.0)));
    if (error_ < kLeastCurvedError) return;
    divide(fit.factor_, sum);
    for (const Encounter& encounter : fit.encounters_) {
      const double rate = lead_in(encounter, sum) / error_;
      if (std::abs(rate) < kLeastCurvedRate) continue;
      const auto results = static_cast<double>(pair_count(encounter.pairs));
      curved_.push_back({encounter.weight * results * (encounter.is_unpaired ? 1 : 2),
                         score_of_elo(kEloPerLogit * lead_in(encounter, fit.unknowns_)), rate});
    }
  }

  // How unlikely a shift is, as a number of standard deviations.
  double deviations_at(double shift) const {
    const double errors = shift / error_;
    double fall = errors * errors / 2;
    for (const auto& [games, score, rate] : curved_) {
      const double change = std::clamp(rate * errors, -kFarthestChange, kFarthestChange);
      fall += games * (std::log1p(score * std::expm1(change)) - score * change -
                       score * (1 - score) * change * change / 2);
    }
    return std::max(std::abs(errors), kTrustInCliff * std::sqrt(std::max(0.0, 2 * fall))) / scatter_;
  }

  // The shift to the end of the 95% interval, upwards for 1 and downwards for -1.
  double reach(double direction) const {
    double inside = 0;
    double outside = direction * kDeviationsIn95 * error_ * scatter_;
    if (deviations_at(outside) < kDeviationsIn95 + kFitTolerance) return outside;
    while (std::abs(outside - inside) > kFitTolerance) {
      const double middle = (inside + outside) / 2;
      (deviations_at(middle) < kDeviationsIn95 ? inside : outside) = middle;
    }
    return outside;
  }

 private:
  // In logits. So close to the estimate, the curve is normal.
  static constexpr double kLeastCurvedError = 0.3;
  // In logits for each standard error. An encounter that moves less stays on the normal curve.
  static constexpr double kLeastCurvedRate = 0.1;
  static constexpr double kFarthestChange = 100;
  // The rest follow along a straight line, which overstates the fall. This is set by simulation.
  static constexpr double kTrustInCliff = 0.7;

  struct Term {
    double games;
    double score;
    double rate;
  };

  double scatter_;
  double error_ = 0;
  std::vector<Term> curved_;
};

RatingFit::RatingFit(std::vector<std::optional<double>> anchors, std::span<const Encounter> encounters)
    : encounters_(encounters),
      anchors_(std::move(anchors)),
      is_anchored_(std::ranges::any_of(anchors_, [](const auto& anchor) { return anchor.has_value(); })),
      factor_(anchors_.size() + 1, Vector(anchors_.size() + 1)) {
  const double start = std::ranges::max(anchors_).value_or(0);
  for (const std::optional<double>& anchor : anchors_)
    unknowns_.push_back(anchor.value_or(start) / kEloPerLogit);
  unknowns_.push_back(0);
  for (int step = 0; step < kMostFitSteps && improve() > kFitTolerance; ++step) {
  }
  dispersion_ = measure_dispersion();
}

RatingFit::Vector RatingFit::differentiate() {
  const std::size_t players = anchors_.size();
  const auto count = static_cast<double>(players);
  // Games show only differences. With no anchor, a prior about zero puts the mean there.
  const double mean = is_anchored_ ? std::accumulate(unknowns_.begin(), unknowns_.end() - 1, 0.0) / count : 0;
  Vector slope(players + 1);
  for (std::size_t player = 0; player < players; ++player) {
    slope[player] = kRatingPrecision * (mean - unknowns_[player]);
    std::ranges::fill(factor_[player], is_anchored_ ? -kRatingPrecision / count : 0);
    factor_[player][player] += kRatingPrecision;
    factor_[player][players] = 0;
  }
  slope[players] = -kAdvantagePrecision * unknowns_[players];
  factor_[players][players] = kAdvantagePrecision;

  for (const Encounter& encounter : encounters_) {
    const Misfit misfit = misfit_of(encounter, lead_in(encounter, unknowns_));
    const std::array<std::pair<std::size_t, double>, 3> terms = {
        {{encounter.first, 1}, {encounter.second, -1}, {players, encounter.is_unpaired ? 1 : 0}}};
    for (const auto& [row, sign] : terms) {
      slope[row] += sign * misfit.surplus;
      for (const auto& [column, other_sign] : terms)
        factor_[row][column] += sign * other_sign * misfit.variance;
    }
  }

  for (std::size_t player = 0; player < players; ++player) {
    if (!is_fixed(player)) continue;
    for (std::size_t other = 0; other <= players; ++other)
      factor_[player][other] = factor_[other][player] = 0;
    factor_[player][player] = 1;
    slope[player] = 0;
  }
  return slope;
}

double RatingFit::improve() {
  Vector step = differentiate();
  factorise(factor_);
  divide_by_transpose(factor_, step);
  divide(factor_, step);
  double largest = 0;
  for (const double change : step) largest = std::max(largest, std::abs(change));
  const double share = kLongestStep / std::max(largest, kLongestStep);
  for (std::size_t unknown = 0; unknown < step.size(); ++unknown) unknowns_[unknown] += share * step[unknown];
  return largest;
}

// Draws and lopsided openings make results scatter less, and openings that suit one player more.
double RatingFit::measure_dispersion() const {
  double squares = 0;
  double variance = 0;
  double results = 0;
  for (const Encounter& encounter : encounters_) {
    const Misfit misfit = misfit_of(encounter, lead_in(encounter, unknowns_));
    squares += misfit.squares;
    variance += misfit.variance;
    results += encounter.weight * static_cast<double>(pair_count(encounter.pairs));
  }
  // Each rating that is fitted absorbs the scatter of one result.
  const double unabsorbed = 1 - static_cast<double>(anchors_.size()) / std::max(results, 1.0);
  return unabsorbed > 0 ? (squares + kPriorVariance) / (unabsorbed * variance + kPriorVariance) : 1;
}

Interval RatingFit::interval_of(std::size_t unknown, Vector sum) const {
  sum[unknown] += 1;
  if (is_fixed(unknown)) return {*anchors_[unknown], *anchors_[unknown], *anchors_[unknown]};
  const Profile profile(*this, std::move(sum));
  const double value = unknowns_[unknown];
  return {kEloPerLogit * value, kEloPerLogit * (value + profile.reach(-1)),
          kEloPerLogit * (value + profile.reach(1))};
}

Interval RatingFit::rating(std::size_t player) const {
  // With no anchor, it is the lead over the mean.
  Vector sum(unknowns_.size(), is_anchored_ ? 0 : -1 / static_cast<double>(anchors_.size()));
  sum.back() = 0;
  return interval_of(player, std::move(sum));
}

Interval RatingFit::white_advantage() const { return interval_of(anchors_.size(), Vector(unknowns_.size())); }

double RatingFit::superiority(std::size_t player, std::size_t other) const {
  Vector sum(unknowns_.size());
  sum[player] = 1;
  sum[other] = -1;
  const double lead = unknowns_[player] - unknowns_[other];
  const double deviations = Profile(*this, std::move(sum)).deviations_at(-lead);
  return std::erfc(-std::copysign(deviations, lead) / std::numbers::sqrt2) / 2;
}

std::vector<Interval> fit_ratings(std::size_t player_count, std::span<const Encounter> encounters) {
  const RatingFit fit(std::vector<std::optional<double>>(player_count), encounters);
  std::vector<Interval> ratings(player_count);
  for (std::size_t player = 0; player < player_count; ++player) ratings[player] = fit.rating(player);
  return ratings;
}

}  // namespace ringside
