#include "review/level.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

#include "engine/engine.h"
#include "engine/support/random.h"
#include "review/level_fit.h"
#include "tests/helpers/program.h"
#include "tests/records/records.h"

namespace ringside::test {
namespace {

// Drawn from the fitted curves, evenly over the kinds of position.
Grades grades_drawn_at(double level, int moves, Random& random) {
  const double x = (level - kFitCentre) / kFitScale;
  Grades grades{};
  for (std::size_t first = 0; first < grades.size(); first += kGradesPerKind) {
    std::vector<double> odds;
    for (const auto& [a, b, c] : std::span(kGradeCurves).subspan(first, kGradesPerKind))
      odds.push_back(std::exp(a + b * x + c * x * x));
    std::partial_sum(odds.begin(), odds.end(), odds.begin());
    for (std::size_t move = 0; move < moves / kPositionKinds; ++move)
      ++grades[first + (std::ranges::upper_bound(odds, random.fraction() * odds.back()) - odds.begin())];
  }
  return grades;
}

TEST(LevelEstimate, TheIntervalHoldsASimulatedTruthAndNarrowsWithTheMoves) {
  constexpr int kTrials = 340;
  Random random(1);
  double wider = HUGE_VAL;
  for (const int moves : {18, 180, 1800}) {
    int held = 0;
    double width = 0;
    for (int trial = 0; trial < kTrials; ++trial) {
      const int truth = 1 + trial % kHighestEstimatedLevel;
      const LevelEstimate estimate = estimate_level(grades_drawn_at(truth, moves, random)).value();
      held += estimate.low <= truth && truth <= estimate.high;
      width += (estimate.high - estimate.low) / kTrials;
      EXPECT_TRUE(moves < 1000 || std::abs(estimate.level - truth) <= 1) << truth;
    }
    EXPECT_GE(held, 0.92 * kTrials) << moves;
    EXPECT_LT(width, wider);
    wider = width;
  }
}

TEST(LevelEstimate, ClaimsNothingFromFewMovesOrBeyondItsSearches) {
  Grades all_best{kFewestGradedMoves - 1};
  EXPECT_FALSE(estimate_level(all_best));
  for (std::size_t kind = 0; kind < kPositionKinds; ++kind) all_best[kind * kGradesPerKind] = 100;
  EXPECT_EQ(estimate_level(all_best).value().level, kHighestEstimatedLevel);
  EXPECT_EQ(estimate_level(all_best).value().high, kMaxLevel);
}

TEST(LevelEstimate, OnlyAPlayersOwnRingMovesInTheStandardGameCount) {
  const auto graded = [](const std::string& text, std::size_t book) {
    const PerSide<Grades> grades = grade_moves(record_in(text).game, book, {});
    const auto total = [&](Side side) { return std::reduce(grades[side].begin(), grades[side].end()); };
    return std::pair(total(Side::kWhite), total(Side::kBlack));
  };
  const std::string game = kOpening + " d4-d5 h9-i9 d5-d6";
  EXPECT_EQ(graded(game, 0), std::pair(2, 1));
  EXPECT_EQ(graded(game, 11), std::pair(1, 1));
  EXPECT_EQ(graded("blitz " + game, 0), std::pair(0, 0));
}

// If this fails after a change to the network or the search, run scripts/train/level.py.
TEST(LevelEstimate, TellsTheLevelsOfRealGamesWhateverTheEffort) {
  const PerSide<int> levels = {{5, 10}};
  Engine engine;
  engine.set_option("Hash", "1").or_throw();
  std::string records;
  for (int seed = 1; seed <= 4; ++seed) {
    engine.set_option("Seed", std::to_string(seed)).or_throw();
    Record record{.names = {{"weak", "strong"}}};
    while (!record.game.position().is_over()) {
      engine.set_option("Level", std::to_string(levels[record.game.position().actor()])).or_throw();
      engine.new_game();
      engine.set_position(record.game.position());
      record.game.play(engine.search({.nodes = 10'000}).or_throw().best()).or_throw();
    }
    records += written(record, RecordFormat::kOfficial) + '\n';
  }
  const auto report = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"analyze", "-", "--json", "--no-cache"});
    return nlohmann::json::parse(run_ringside(words, records).output);
  };
  const nlohmann::json players = report({"--all", "--nodes", "1"}).at("players");
  for (const Side side : kSides)
    EXPECT_NEAR(players.at(side == Side::kWhite ? 0 : 1).at("level").get<double>(), levels[side], 3);
  EXPECT_GT(players[1]["level"], players[0]["level_interval"][1]);

  const nlohmann::json strong = report({"--player", "strong", "--nodes", "20"});
  EXPECT_EQ(strong.at("level"), players[1]["level"]);
  EXPECT_EQ(strong.at("level_interval"), players[1]["level_interval"]);
  EXPECT_EQ(strong["history"].back().at("level"), strong["level"]);
  EXPECT_EQ(strong["players"][0].at("next_level"), std::lround(strong["level"].get<double>()));
}

}  // namespace
}  // namespace ringside::test
