#include <gtest/gtest.h>

#include "engine/rules/position_string.h"
#include "engine/search/time_budget.h"
#include "tests/engine/search/engines.h"
#include "tests/helpers/games.h"

namespace ringside::test {
namespace {

constexpr Milliseconds kOverhead{5};

Limits clock_of(Side side, Milliseconds time, Milliseconds increment = {}) {
  Limits limits;
  limits.clock[side] = time;
  limits.increment[side] = increment;
  return limits;
}

TEST(TimeBudget, AClockSurvivesAGameInWhichEveryActionTakesItsMaximum) {
  for (const auto& [start, increment] : {std::pair{1000, 10}, {1000, 0}, {60'000, 0}, {100, 100}}) {
    Microseconds clock = Milliseconds(start);
    for (const Position& position : random_positions(1)) {
      if (position.is_over() || position.actor() != Side::kWhite) continue;
      const Limits limits =
          clock_of(Side::kWhite, std::chrono::floor<Milliseconds>(clock), Milliseconds(increment));
      const TimeBudget budget = plan_time(position, limits, kOverhead);
      ASSERT_LE(budget.target, budget.maximum);
      clock -= *budget.maximum + Milliseconds(1);
      ASSERT_GT(clock.count(), 0) << start << '+' << increment;
      clock += Milliseconds(increment);
    }
  }
}

TEST(TimeBudget, ALowClockIsBuiltUpAgain) {
  const Milliseconds increment{10};
  const Limits limits = clock_of(Side::kWhite, Milliseconds(60), increment);
  EXPECT_LT(plan_time(reference_position(), limits, kOverhead).maximum, increment);
}

TEST(TimeBudget, FewerMovesToGoGetMoreTimeEach) {
  Limits limits = clock_of(Side::kWhite, Milliseconds(10'000));
  const TimeBudget sudden_death = plan_time(reference_position(), limits, kOverhead);
  limits.moves_to_go = 1;
  const TimeBudget last = plan_time(reference_position(), limits, kOverhead);
  EXPECT_GT(*last.target, 5 * *sudden_death.target);
  EXPECT_LT(last.maximum, Milliseconds(10'000) - kOverhead);
}

TEST(TimeBudget, ASharpPositionGetsMoreTimeThanACalmOne) {
  const Limits limits = clock_of(Side::kWhite, Milliseconds(10'000));
  const Position sharp = position_of("4/7/8/w2W5/3Bw5/2Bb1b3/3b2B3/2BW3w1/Www3bb/6b/4 w 2 1 -");
  EXPECT_GT(*plan_time(sharp, limits, kOverhead).target,
            2 * *plan_time(reference_position(), limits, kOverhead).target);
}

// Both are one row from the end, so they are equally volatile.
TEST(TimeBudget, BlitzIsPlannedAsAShortGame) {
  const Limits limits = clock_of(Side::kWhite, Milliseconds(10'000));
  const Position level = position_of("WWW1/BBB4/8/9/10/9/10/9/8/7/4 w 2 2 -");
  const Position blitz = Position::from_setup(reference_position().setup(), {Variant::kBlitz}).or_throw();
  EXPECT_GT(*plan_time(blitz, limits, kOverhead).target, 1.5 * *plan_time(level, limits, kOverhead).target);
}

TEST(TimeBudget, OverheadComesOffClocksOnly) {
  const Milliseconds large{5000};
  EXPECT_EQ(plan_time(Position(), {.move_time = Milliseconds(100)}, large).maximum, Milliseconds(100));
  EXPECT_EQ(plan_time(Position(), clock_of(Side::kWhite, large), large).maximum, Milliseconds(0));
  EXPECT_EQ(plan_time(Position(), clock_of(Side::kWhite, Milliseconds(-7)), kOverhead).maximum,
            Milliseconds(0));
}

TEST(TimeBudget, AForcedActionIsPlayedAtOnce) {
  const Position must_pass = position_of("WWWB/1BBBB2/8/9/10/9/10/9/8/7/4 w 2 0 -");
  for (const char* kind : {"alphabeta", "mcts", "uct"}) {
    const SearchReport report =
        search(*engine_with({{"Search", kind}}), must_pass, clock_of(Side::kWhite, Milliseconds(1'000'000)));
    EXPECT_EQ(report.best(), Action::pass());
    EXPECT_LT(report.nodes, 10);
  }
}

}  // namespace
}  // namespace ringside::test
