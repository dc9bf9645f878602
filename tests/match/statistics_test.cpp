#include <fmt/format.h>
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

TEST(Elo, ALopsidedIntervalIsWrittenWithItsBounds) {
  EXPECT_EQ(to_string(estimate_elo({0, 0, 1, 0, 2}).elo), "+279.6 [+46.6, +1199.8]");
  EXPECT_EQ(to_string(estimate_elo({34, 54, 63, 64, 75}).elo), "+55.6 +/- 27.7");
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
  const double draw = 0.12 * score_of_elo(elo) * score_of_elo(-elo);
  const double win = score_of_elo(elo) - draw / 2;
  const double loss = 1 - win - draw;
  return {loss * loss, 2 * loss * draw, 2 * win * loss + draw * draw, 2 * win * draw, win * win};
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

struct RoundRobin {
  std::size_t engines;
  int rounds;
  double spread;  // in Elo, from the first engine to the last
};

class RatingsInSimulation : public testing::TestWithParam<RoundRobin> {};

TEST_P(RatingsInSimulation, HoldTheTruthAndDoNotShrink) {
  const auto [engines, rounds, spread] = GetParam();
  const auto truth = [count = engines, width = spread](std::size_t engine) {
    return width * (0.5 - static_cast<double>(engine) / static_cast<double>(count - 1));
  };
  const std::size_t runs = 900 / engines;
  Random random(3);
  double coverage = 0;
  double range = 0;
  for (std::size_t run = 0; run < runs; ++run) {
    std::vector<Encounter> encounters;
    for (std::size_t first = 0; first < engines; ++first) {
      for (std::size_t second = 0; second < first; ++second) {
        const PerPairResult chances = chances_at(truth(first) - truth(second));
        encounters.push_back({first, second});
        for (int round = 0; round < rounds; ++round)
          add_random_pair(encounters.back().pairs, chances, random);
      }
    }
    const std::vector<Interval> ratings = fit_ratings(engines, encounters);
    for (std::size_t engine = 0; engine < engines; ++engine) {
      if (ratings[engine].low <= truth(engine) && truth(engine) <= ratings[engine].high)
        coverage += 1 / static_cast<double>(runs * engines);
    }
    range += (ratings.front().value - ratings.back().value) / static_cast<double>(runs);
  }
  EXPECT_GE(coverage, 0.92);
  // In a small field a sweep is common, and then the interval is wide and the estimate rough.
  if (engines < 16) return;
  EXPECT_LE(coverage, 0.98);
  EXPECT_NEAR(range, spread, 0.1 * spread);
}

INSTANTIATE_TEST_SUITE_P(Fields, RatingsInSimulation,
                         testing::Values(RoundRobin{3, 1, 0}, RoundRobin{3, 1, 1000}, RoundRobin{3, 1, 2900},
                                         RoundRobin{3, 50, 1000}, RoundRobin{4, 1, 300},
                                         RoundRobin{8, 1, 1000}, RoundRobin{16, 3, 2900},
                                         RoundRobin{30, 1, 1000}, RoundRobin{30, 10, 1000},
                                         RoundRobin{64, 1, 1000}, RoundRobin{64, 50, 1000}),
                         [](const auto& each) {
                           return fmt::format("{}Engines{}Rounds{}Elo", each.param.engines, each.param.rounds,
                                              each.param.spread);
                         });

TEST(Ratings, ASweepBoundsTheLeadFromBelowOnly) {
  const std::vector<Encounter> encounters{{0, 1, {0, 0, 0, 0, 30}}};
  const RatingFit fit({std::nullopt, 1000}, encounters);
  // A lead of 300 would sweep 60 games once in 18,000 times, and one of 1,500 nearly always.
  EXPECT_GT(fit.rating(0).low, 1300);
  EXPECT_GT(fit.rating(0).high, 2500);
  EXPECT_GT(fit.superiority(0, 1), 0.999);
  EXPECT_EQ(fit.rating(1).value, 1000);
}

TEST(Ratings, RepeatsWidenTheIntervalAndLeaveTheEstimate) {
  const std::vector<Encounter> once{{0, 1, {30, 2, 40, 3, 60}}};
  const std::vector<Encounter> tenfold{{0, 1, {300, 20, 400, 30, 600}, 0.1}};
  EXPECT_EQ(to_string(fit_ratings(2, tenfold)[0]), to_string(fit_ratings(2, once)[0]));
  EXPECT_EQ(to_string(estimate_elo(tenfold[0].pairs, 0.1).elo), to_string(estimate_elo(once[0].pairs).elo));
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
