#include "review/review.h"
#include "tests/helpers/patterns.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <thread>

#include "records/turn_notation.h"
#include "review/lesson.h"
#include "review/steps.h"
#include "review/tally.h"
#include "review/text.h"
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
  EXPECT_EQ(review.turns[0].best_turn(), review.turns[0].turn.actions);
  EXPECT_EQ(review.turns[0].white_chances(), 1);
  EXPECT_EQ(review.turns[0].mark, Mark::kNone);
  EXPECT_EQ(TurnTally(review, Side::kWhite).accuracy(), 100);
  EXPECT_EQ(TurnTally(review, Side::kBlack).accuracy(), std::nullopt);
}

TEST(Review, FindsAMissedWin) {
  // Black also has four in a row, so passing the win up loses.
  const TurnReview turn =
      review_of("fen WW2/7/8/9/wwwwW5/9/10/9/bbbbB3/7/2BB w 2 2 - moves a2-b2").turns.at(0);
  EXPECT_EQ(turn.mark, Mark::kMissedWin);
  EXPECT_EQ(turn.loss(), 1);
  EXPECT_THAT(to_long_form(turn.best_turn()), ContainsPattern("^e5-.*;xe1-e5x"));
  EXPECT_EQ(explanation_of(turn), "It misses a row of White's own.");
  EXPECT_EQ(proof_text(turn, turn.best), "White wins in 3 actions");
  EXPECT_EQ(proof_text(turn, turn.played), "Black wins in 4 actions");
}

// White passes up a win in one turn for a slower one, which is beyond a small search.
const std::string kSlowerWin =
    "fen wwww/1Www3/bb1w1bB1/1wbBW4/3b1wbb2/bbbw3bB/BbBW6/9/8/7/4 w 2 0 - moves b2-b5";

TEST(Review, ATurnThatStillWinsMissesNothing) {
  const std::vector<TurnReview> turns = review_of(kSlowerWin + " c7-c5", 5000).turns;
  EXPECT_EQ(turns.at(0).mark, Mark::kNone);
  EXPECT_EQ(proof_text(turns[0], turns[0].played), "White wins in 11 actions");
  EXPECT_EQ(proof_text(turns.at(1), turns[1].played), "White wins in 10 actions");
  EXPECT_EQ(turns[1].loss(), 0);
  // With no proof, a win is called missed only if that costs something.
  const auto unproven = [&turn = turns[0]](double value) {
    return judge_turn(turn.turn, turn.best, {.value = value, .line = turn.turn.actions}, {.nodes = 300}).mark;
  };
  EXPECT_EQ(unproven(0.9999), Mark::kNone);
  EXPECT_EQ(unproven(0.7), Mark::kMissedWin);
}

TEST(Review, EveryLineGoesOnForThreeTurnsOrToTheEnd) {
  for (const TurnReview& turn : review_of(sample("game.actions"), 30).turns) {
    for (const Evaluation& evaluation : {turn.best, turn.played}) {
      EXPECT_TRUE(line_of(turn, evaluation).size() >= 3 ||
                  after_all(turn.turn.before, evaluation.line).is_over())
          << to_string(evaluation.line);
    }
  }
}

TEST(Lesson, JudgesTheReviewsOwnTurnsAsItDoesAnyOther) {
  const Position before =
      position_of("w1w1/3Bb1w/3bbwbb/3WwBw2/3wbww3/1BbBbw3/3bwb4/2bb1B3/2WW1b2/b1wwW2/1w2 b 1 0 -");
  const auto turn = [&](const char* text) { return parse_turn(before, text).or_throw(); };
  const ReviewSettings settings{.nodes = 20'000};
  const std::vector<Action> losing = turn("h8-h4;xe5-i9xf3");

  const TurnReview lesson = prepare_lesson({before, turn("b4-b3")}, losing, settings).or_throw();
  EXPECT_NE(lesson.best_turn(), losing);
  EXPECT_FALSE(is_good(judge_attempt(lesson, losing, settings).or_throw()));
  const TurnReview winning = judge_attempt(lesson, turn("f3-e3"), settings).or_throw();
  EXPECT_EQ(lesson_verdict(lesson, winning), "That is the best turn.");

  // Here the review has marked the winning turn.
  const TurnReview mistaken = prepare_lesson({before, turn("f3-e3")}, losing, settings).or_throw();
  EXPECT_EQ(lesson_introduction(mistaken), "A deeper search finds little wrong with f3-e3.");
}

TEST(Lesson, AHintIsForWhatIsStillToBeDone) {
  const Position before = position_of("WW2/7/8/9/wwwwW5/9/10/9/bbbbB3/7/2BB w 2 2 -");
  const auto actions = [&](const char* text) {
    return parse_turn(before, text, Partial::kAllowed).or_throw();
  };
  const TurnReview lesson =
      prepare_lesson({before, actions("a2-b2")}, actions("e5-f5;xe1-e5xa2"), {.nodes = 100}).or_throw();
  EXPECT_EQ(lesson_hint(lesson), "Move the ring on e5.");
  EXPECT_EQ(lesson_hint(lesson, actions("e5-f5")), "Remove the row e1-e5.");
  EXPECT_EQ(lesson_hint(lesson, actions("e5-e6")), "The best turn starts differently.");
}

TEST(Review, IgnoringAThreatLosesAndTheBestTurnAnswersIt) {
  const TurnReview turn = review_of(kThreat + "k10-j10").turns.at(0);
  EXPECT_EQ(turn.played.value, 0);
  EXPECT_GT(turn.best.value, 0);
  const Board after_best = turn.turn.before.after(turn.best_turn().at(0)).board();
  EXPECT_NE(after_best.markers(Side::kBlack), turn.turn.before.board().markers(Side::kBlack));
}

TEST(Review, AnUnfinishedTurnIsJudgedByItsBestCompletion) {
  const TurnReview turn = review_of(kWinInOne + "e5-f5").turns.at(0);
  EXPECT_EQ(turn.played.value, 1);
  EXPECT_EQ(turn.loss(), 0);
}

// What a review says, as it would be for the game's image under a symmetry.
std::vector<std::string> findings(const Review& review, Symmetry symmetry = {}) {
  std::vector<std::string> lines;
  for (const TurnReview& turn : review.turns) {
    for (const Evaluation& evaluation : {turn.best, turn.played}) {
      lines.push_back(
          fmt::format("{} {} {} {} {} {}", to_string(turn.mark), static_cast<int>(turn.why.reason),
                      to_string(transformed(turn.why.evidence, symmetry)), evaluation.value,
                      proof_text(turn, evaluation), to_string(transformed(evaluation.line, symmetry))));
    }
  }
  return lines;
}

TEST(Review, IsTheSameUnderEverySymmetry) {
  const Game whole = record_in(sample("game.actions")).game;
  const Game from_position = record_in(kThreat + "k10-j10 e5-f5 xe1-e5 xa2").game;
  for (const Game& game : {whole, from_position}) {
    const Review review = review_game(game, {.nodes = 150}).or_throw();
    for (int index = 1; index < kSymmetryCount; ++index) {
      const auto symmetry = static_cast<Symmetry>(index);
      EXPECT_EQ(findings(review_game(transformed(game, symmetry), {.nodes = 150}).or_throw()),
                findings(review, symmetry))
          << index;
    }
  }
}

TEST(Review, IsTheSameOnAnyNumberOfThreads) {
  const Game game = random_game(3);
  EXPECT_EQ(findings(review_game(game, {.nodes = 500, .threads = 3}).or_throw()),
            findings(review_game(game, {.nodes = 500}).or_throw()));
}

TEST(Review, WhatLaterPositionsShowIsCarriedBack) {
  const std::vector<TurnReview> turns = review_of(sample("game.actions"), 300).turns;
  for (std::size_t index = 1; index < turns.size(); ++index)
    EXPECT_NEAR(turns[index - 1].played.value, 1 - turns[index].best.value, 1e-9) << index;
}

TEST(Review, AProofIsPlayedToItsResultAndHoldsAgainstBruteForce) {
  constexpr int kBruteForceReach = 4;
  int checked = 0;
  for (const std::uint64_t seed : {1, 2, 3}) {
    for (const TurnReview& turn :
         review_game(random_game(seed, {Variant::kBlitz}), {.nodes = 300}).or_throw().turns) {
      const Side side = turn.turn.side();
      for (const Evaluation& evaluation : {turn.best, turn.played}) {
        if (evaluation.verdict == Proven::kUnknown) continue;
        const Side winner = evaluation.verdict == Proven::kWin ? side : opponent(side);
        EXPECT_EQ(after_all(turn.turn.before, evaluation.line).outcome(),
                  evaluation.verdict == Proven::kDraw ? Outcome::kDraw : win_for(winner));
      }
      const int distance = static_cast<int>(turn.best.line.size());
      if (turn.best.verdict != Proven::kWin || distance > kBruteForceReach) continue;
      EXPECT_TRUE(wins_within(turn.turn.before, side, distance));
      EXPECT_FALSE(wins_within(turn.turn.before, side, distance - 1));
      ++checked;
    }
  }
  EXPECT_GT(checked, 0);
}

TEST(Review, ADrawNearTheEndIsProven) {
  std::uint64_t seed = 0;
  while (random_game(seed).position().outcome() != Outcome::kDraw) ++seed;
  const TurnReview last = review_game(random_game(seed), {.nodes = 100}).or_throw().turns.back();
  EXPECT_EQ(proof_text(last, last.played), "A proven draw");
  EXPECT_EQ(last.played.value, 0.5);
}

TEST(Review, ABooksTurnsAreNeitherMarkedNorCounted) {
  const Game game = record_in(kWinInOne + "a3-a5 b1-c1 e5-f5 xe1-e5 xa2").game;
  EXPECT_NE(to_long_form(review_game(game, {.nodes = 500}).or_throw().turns[0].best_turn()), "a3-a5");
  const Review review = review_game(game, {.nodes = 500}, 2).or_throw();
  for (const TurnReview& turn : std::span(review.turns).first(2)) {
    EXPECT_TRUE(turn.is_book);
    EXPECT_EQ(turn.best_turn(), turn.turn.actions);
    EXPECT_EQ(turn.mark, Mark::kNone);
  }
  EXPECT_EQ(TurnTally(review, Side::kWhite).turns(), 1);
  EXPECT_EQ(TurnTally(review, Side::kBlack).accuracy(), std::nullopt);
}

TEST(Review, UncertaintyIsWhereAMarkCouldChange) {
  // White's first turn loses about as much as a mistake does, and the rest change nothing in a lost game.
  std::vector<ReviewStep> steps = steps_of(record_in(kOpening).game, 0);
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const double white = index == 0 ? kMistakeLoss : 0.0003;
    steps[index].best_other = Evaluation{.value = index % 2 == 0 ? white : 1 - white};
    steps[index].nodes = kDefaultReviewNodes;
  }
  const std::vector<double> uncertainties = uncertainties_of(steps);
  EXPECT_GT(uncertainties[0], 0);
  EXPECT_EQ(uncertainties[6], 0);
}

TEST(Review, MarksAndAccuracyFollowFromTheLosses) {
  const Review review = review_of(sample("game.actions"), 500);
  double total = 0;
  int white_turns = 0;
  int marked = 0;
  for (const TurnReview& turn : review.turns) {
    const double loss = turn.loss();
    EXPECT_THAT(loss, testing::AllOf(testing::Ge(0), testing::Le(1)));
    const int severity = loss < turn.noise ? 0 : (loss >= 0.05) + (loss >= 0.1) + (loss >= 0.2);
    EXPECT_THAT(turn.mark, testing::AnyOf(static_cast<Mark>(severity), Mark::kMissedWin));
    marked += turn.mark != Mark::kNone;
    if (turn.turn.side() == Side::kBlack) continue;
    total += 100 * std::pow(0.5, loss / 0.1);
    ++white_turns;
  }
  EXPECT_GT(marked, 0) << "the sample's turns are random";
  EXPECT_NEAR(TurnTally(review, Side::kWhite).accuracy().value(), total / white_turns, 1e-3);
}

TEST(Review, NoMarkIsSmallerThanItsNoise) {
  const auto first_ring = [](double loss, std::uint64_t nodes) {
    const std::vector<Action> played = {parse_action("d4").or_throw()};
    const Evaluation best{.value = 0.55, .line = {parse_action("f6").or_throw()}};
    return judge_turn({Position(), played}, best, {.value = 0.55 - loss, .line = played}, {.nodes = nodes});
  };
  const double noise = first_ring(0, kDefaultReviewNodes).noise;
  EXPECT_GT(noise, kInaccuracyLoss + 0.001);
  EXPECT_EQ(first_ring(noise - 0.001, kDefaultReviewNodes).mark, Mark::kNone);
  EXPECT_NE(first_ring(noise + 0.001, kDefaultReviewNodes).mark, Mark::kNone);
  EXPECT_EQ(first_ring(noise + 0.001, kDefaultReviewNodes / 10).mark, Mark::kNone);
}

TEST(Review, APositionsBestTurnsDifferAndAreInOrder) {
  const std::vector<TurnReview> turns = best_turns(position_after(kOpening), {.nodes = 100}).or_throw();
  ASSERT_EQ(turns.size(), 5);
  std::set<std::string> different;
  for (const TurnReview& turn : turns) different.insert(to_long_form(turn.turn));
  EXPECT_EQ(different.size(), turns.size());
  EXPECT_EQ(turns[0].loss(), 0);
  EXPECT_TRUE(std::ranges::is_sorted(turns, {}, &TurnReview::loss));
  EXPECT_THAT(best_turns(random_game(1).position()).or_throw(), testing::IsEmpty());
}

TEST(Review, ReportsProgressAndStopsWhenAsked) {
  const Game game = record_in(kOpening).game;
  std::stop_source stop;
  std::vector<double> shares;
  const auto note = [&](double share) { shares.push_back(share); };
  EXPECT_TRUE(review_game(game, {.nodes = 100, .on_progress = note}));
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_THAT(shares.back(), testing::AllOf(testing::Gt(0.5), testing::Le(1)));

  shares.clear();
  const auto stop_at_third = [&](double share) {
    note(share);
    if (shares.size() == 3) stop.request_stop();
  };
  EXPECT_FALSE(review_game(game, {.nodes = 100, .on_progress = stop_at_third, .stop = stop.get_token()}));
  EXPECT_EQ(shares.size(), 3);
}

TEST(Review, AStopEndsEvenAnEndlessSearch) {
  const std::jthread reviewer([](const std::stop_token& stop) {
    EXPECT_FALSE(
        review_game(record_in(kOpening).game, {.nodes = 1'000'000'000'000, .threads = 2, .stop = stop}));
  });
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
}

}  // namespace
}  // namespace ringside::test
