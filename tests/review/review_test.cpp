#include "engine/analysis/review.h"

#include <gmock/gmock.h>

#include <cmath>
#include <thread>

#include "records/turn_notation.h"
#include "tests/records/records.h"

namespace ringside::test {
namespace {

// White has two rings, and wins by moving the ring on e5 off its column.
const std::string kWinInOne = "fen WW2/BBBBB2/8/9/wwwwW5/9/10/9/8/7/4 w 2 0 - moves ";
// Black threatens the same, and White can stop it only by flipping one of the four markers.
const std::string kThreat = "fen BB2/1W5/8/9/bbbbB5/9/10/9/8/7/WWWW w 0 2 - moves ";

Review review_of(const std::string& text, std::uint64_t nodes = 3000) {
  return review_game(record_in(text).game, {.nodes = nodes}).or_throw();
}

TEST(Review, AWinningTurnLosesNothing) {
  const Review review = review_of(kWinInOne + "e5-f5 xe1-e5 xa2");
  ASSERT_EQ(review.turns.size(), 1);
  EXPECT_EQ(review.turns[0].best, review.turns[0].played.actions);
  EXPECT_EQ(review.turns[0].white_chances(), 1);
  EXPECT_EQ(review.turns[0].mark, Mark::kNone);
  EXPECT_EQ(review.accuracy[Side::kWhite], 100);
  EXPECT_EQ(review.accuracy[Side::kBlack], std::nullopt);
}

TEST(Review, FindsAMissedWin) {
  // Black also has four in a row, so passing the win up loses.
  const TurnReview turn =
      review_of("fen WW2/7/8/9/wwwwW5/9/10/9/bbbbB3/7/2BB w 2 2 - moves a2-b2").turns.at(0);
  EXPECT_EQ(turn.mark, Mark::kMissedWin);
  EXPECT_EQ(turn.loss(), 1);
  EXPECT_THAT(to_long_form(turn.best), testing::ContainsRegex("^e5-.*;xe1-e5x"));
}

TEST(Review, IgnoringAThreatLosesAndTheBestTurnAnswersIt) {
  const TurnReview turn = review_of(kThreat + "k10-j10").turns.at(0);
  EXPECT_EQ(turn.played_value, 0);
  EXPECT_GT(turn.best_value, 0);
  const Board after_best = turn.played.before.after(turn.best.at(0)).board();
  EXPECT_NE(after_best.markers(Side::kBlack), turn.played.before.board().markers(Side::kBlack));
}

TEST(Review, AnUnfinishedTurnIsJudgedByItsBestCompletion) {
  const TurnReview turn = review_of(kWinInOne + "e5-f5").turns.at(0);
  EXPECT_EQ(turn.played_value, 1);
  EXPECT_EQ(turn.loss(), 0);
}

TEST(Review, PlayingTheBestTurnLosesNothing) {
  const Game game = record_in(sample("game.actions")).game;
  for (const TurnReview& turn : review_game(game, {.nodes = 500}).or_throw().turns) {
    Game instead(turn.played.before);
    for (const Action action : parse_turn(turn.played.before, to_long_form(turn.best)).or_throw()) {
      instead.play(action).or_throw();
    }
    const TurnReview again = review_game(instead, {.nodes = 500}).or_throw().turns.at(0);
    EXPECT_EQ(again.loss(), 0);
    EXPECT_EQ(again.played_value, turn.best_value);
  }
}

TEST(Review, MarksAndAccuracyFollowFromTheLosses) {
  const Review review = review_of(sample("game.actions"));
  double total = 0;
  int white_turns = 0;
  int marked = 0;
  for (const TurnReview& turn : review.turns) {
    const double loss = turn.loss();
    EXPECT_THAT(loss, testing::AllOf(testing::Ge(0), testing::Le(1)));
    const int severity = (loss >= 0.05) + (loss >= 0.1) + (loss >= 0.2);
    EXPECT_THAT(turn.mark, testing::AnyOf(static_cast<Mark>(severity), Mark::kMissedWin));
    marked += turn.mark != Mark::kNone;
    if (turn.played.side() == Side::kBlack) continue;
    total += 100 * std::pow(0.5, loss / 0.1);
    ++white_turns;
  }
  EXPECT_GT(marked, 0) << "the sample's turns are random";
  EXPECT_NEAR(review.accuracy[Side::kWhite].value(), total / white_turns, 1e-9);
}

TEST(Review, ReportsProgressAndStopsWhenAsked) {
  const Game game = record_in(kOpening).game;
  std::stop_source stop;
  std::vector<std::size_t> reported;
  const auto on_progress = [&](std::size_t done, std::size_t turns) {
    reported.push_back(done);
    EXPECT_EQ(turns, 10);
    if (done == 3) stop.request_stop();
  };
  EXPECT_FALSE(review_game(game, {100, on_progress, stop.get_token()}));
  EXPECT_THAT(reported, testing::ElementsAre(1, 2, 3));
}

TEST(Review, AStopEndsEvenAnEndlessSearch) {
  const std::jthread reviewer([](const std::stop_token& stop) {
    EXPECT_FALSE(review_game(record_in(kOpening).game, {.nodes = 1'000'000'000'000, .stop = stop}));
  });
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
}

}  // namespace
}  // namespace ringside::test
