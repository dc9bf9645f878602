#include <gtest/gtest.h>

#include <cmath>

#include "engine/support/random.h"
#include "match/statistics/ratings.h"
#include "match/statistics/sprt.h"

namespace ringside::test {
namespace {

// The figures in the first two tests are those that fastchess publishes.
TEST(Sprt, MatchesPublishedRatios) {
  EXPECT_NEAR((Sprt{0, 2}).llr({365, 16618, 36229, 16974, 390}), 2.25, 0.01);
  EXPECT_NEAR((Sprt{-1.75, 0.25}).llr({127, 4883, 10712, 5150, 104}), 3.01, 0.01);
  EXPECT_NEAR(
      (Sprt{.elo0 = 0.5, .elo1 = 2.5, .model = EloModel::kLogistic}).llr({223, 9863, 21279, 10037, 246}),
      -3.07, 0.01);
}

TEST(Elo, MatchesPublishedEstimates) {
  const EloEstimate estimate = estimate_elo({34, 54, 63, 64, 75});
  EXPECT_NEAR(estimate.elo.value, 55.58, 0.01);
  EXPECT_NEAR(estimate.elo.margin(), 27.65, 0.01);
  EXPECT_NEAR(estimate.normalised_elo.value, 57.94, 0.01);
  EXPECT_NEAR(estimate.normalised_elo.margin(), 28.28, 0.01);
}

TEST(Elo, SuperiorityIsTheNormalTail) {
  // A score of 0.55 with a standard error of sqrt(0.1225 / 100).
  EXPECT_NEAR(estimate_elo({20, 0, 50, 0, 30}).superiority, 0.9234, 1e-4);
  EXPECT_NEAR(estimate_elo({30, 0, 50, 0, 20}).superiority, 0.0766, 1e-4);
}

TEST(Elo, UniformResultsClaimNoCertainty) {
  for (const Pentanomial& pairs : {Pentanomial{}, {0, 0, 9, 0, 0}, {0, 0, 0, 0, 9}, {1, 0, 0, 0, 0}}) {
    const EloEstimate estimate = estimate_elo(pairs);
    EXPECT_GT(estimate.elo.margin(), 10);
    EXPECT_TRUE(
        std::isfinite(estimate.elo.margin() + estimate.normalised_elo.margin() + estimate.superiority));
  }
}

TEST(Sprt, IsFiniteAndMirroredForAnyCountsAndBounds) {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    Pentanomial pairs{};
    for (auto& count : pairs) count = random.below(2) == 0 ? 0 : random.below(1U << random.below(20));
    const double low = Sprt::kLargestBound * (2 * random.fraction() - 1);
    const double high = std::lerp(low, Sprt::kLargestBound, random.fraction());
    const EloModel model = trial % 2 == 0 ? EloModel::kNormalised : EloModel::kLogistic;
    const double ratio = Sprt{.elo0 = low, .elo1 = high, .model = model}.llr(pairs);
    std::reverse(pairs.begin(), pairs.end());
    const double mirrored = Sprt{.elo0 = -high, .elo1 = -low, .model = model}.llr(pairs);
    ASSERT_NEAR(ratio, -mirrored, 1e-4 * (1 + std::abs(ratio))) << trial;
  }
}

// Draws are as rare as in real games.
PerPairResult chances_at(double elo) {
  constexpr double kDraw = 0.03;
  const double win = score_of_elo(elo) - kDraw / 2;
  const double loss = 1 - win - kDraw;
  return {loss * loss, 2 * loss * kDraw, 2 * win * loss + kDraw * kDraw, 2 * win * kDraw, win * win};
}

void add_random_pair(Pentanomial& pairs, const PerPairResult& chances, Random& random) {
  double lot = random.fraction();
  std::size_t result = 0;
  while (result + 1 < chances.size() && lot >= chances[result]) lot -= chances[result++];
  ++pairs[result];
}

double share_accepting_h1(const Sprt& sprt, double true_elo) {
  constexpr int kRuns = 2000;
  Random random(7);
  const PerPairResult chances = chances_at(true_elo);
  int accepted = 0;
  for (int run = 0; run < kRuns; ++run) {
    Pentanomial pairs{};
    while (sprt.verdict(pairs) == SprtVerdict::kNone) add_random_pair(pairs, chances, random);
    if (sprt.verdict(pairs) == SprtVerdict::kH1) ++accepted;
  }
  return static_cast<double>(accepted) / kRuns;
}

TEST(Sprt, KeepsItsErrorRatesInSimulation) {
  constexpr double kElo = 60;
  const Moments moments = moments_of(chances_at(kElo));
  const double normalised = (moments.mean - 0.5) / std::sqrt(2 * moments.variance) * 800 / std::log(10);
  for (const Sprt& sprt : {Sprt{0, kElo, 0.05, 0.1, EloModel::kLogistic}, Sprt{0, normalised, 0.05, 0.1}}) {
    // Overshooting a bound makes the true rates a little lower than those asked for.
    EXPECT_NEAR(share_accepting_h1(sprt, 0), 0.045, 0.015);
    EXPECT_NEAR(1 - share_accepting_h1(sprt, kElo), 0.09, 0.02);
  }
}

TEST(Ratings, OfTwoPlayersAreHalfTheirDifference) {
  const std::vector<Encounter> encounters{{0, 1, {340, 540, 630, 640, 750}}};
  const std::vector<Interval> ratings = fit_ratings(2, encounters);
  const Interval elo = estimate_elo(encounters[0].pairs).elo;
  EXPECT_NEAR(ratings[0].value, elo.value / 2, 0.05);
  EXPECT_NEAR(ratings[1].value, -elo.value / 2, 0.05);
  EXPECT_NEAR(ratings[0].margin(), elo.margin() / 2, 0.05);
}

TEST(Ratings, IntervalsCoverTheTruth95TimesIn100) {
  constexpr int kRuns = 500;
  const std::vector<double> truth{150, 20, -50, -120};
  Random random(3);
  int covered = 0;
  for (int run = 0; run < kRuns; ++run) {
    std::vector<Encounter> encounters{{0, 1}, {0, 2}, {0, 3}, {1, 2}};
    for (Encounter& each : encounters) {
      const PerPairResult chances = chances_at(truth[each.first] - truth[each.second]);
      for (int pair = 0; pair < 100; ++pair) add_random_pair(each.pairs, chances, random);
    }
    const std::vector<Interval> ratings = fit_ratings(truth.size(), encounters);
    for (std::size_t player = 0; player < truth.size(); ++player) {
      if (std::abs(ratings[player].value - truth[player]) <= ratings[player].margin()) ++covered;
    }
  }
  EXPECT_NEAR(covered / (4.0 * kRuns), 0.95, 0.02);
}

TEST(Ratings, PerfectScoresAreFiniteAndInOrder) {
  const Pentanomial sweep{0, 0, 0, 0, 100'000};
  const std::vector<Encounter> encounters{{0, 1, sweep}, {0, 2, sweep}, {1, 2, sweep}, {2, 3}};
  const std::vector<Interval> ratings = fit_ratings(4, encounters);
  EXPECT_GT(ratings[0].value, ratings[1].value);
  EXPECT_GT(ratings[1].value, ratings[2].value);
  for (const Interval& rating : ratings) EXPECT_TRUE(std::isfinite(rating.margin()));
}

}  // namespace
}  // namespace ringside::test
