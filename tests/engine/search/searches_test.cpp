// What every kind of search must do.
#include <gtest/gtest.h>

#include <set>

#include "engine/rules/movegen.h"
#include "engine/rules/playout.h"
#include "engine/rules/position_string.h"
#include "engine/search/mcts/tree.h"
#include "tests/engine/search/engines.h"
#include "tests/helpers/games.h"

namespace ringside::test {
namespace {

class EachSearch : public testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(Kinds, EachSearch, testing::Values("alphabeta", "mcts", "uct"),
                         [](const auto& kind) { return kind.param; });

void expect_sound(const SearchReport& report, const Position& position) {
  for (const Line& line : report.lines) {
    Game game(position);
    for (const Action action : line.actions)
      ASSERT_TRUE(game.play(action)) << to_string(position) << ' ' << to_string(line.actions);
    EXPECT_EQ(line.chances.win + line.chances.draw + line.chances.loss, 1000);
    EXPECT_NEAR((line.chances.win + line.chances.draw / 2.0) / 1000, line.score.expected_result(), 0.005);
  }
}

TEST_P(EachSearch, GivesLegalDistinctLinesInEveryPhase) {
  for (const char* threads : {"1", "3"}) {
    const auto engine = engine_with({{"Search", GetParam()}, {"MultiPV", "3"}, {"Threads", threads}});
    for (const Position& position : random_positions(2)) {
      const SearchReport report = search(*engine, position, {.nodes = 500});
      std::set<std::string> firsts;
      for (const Line& line : report.lines) firsts.insert(to_string(line.actions.at(0)));
      ASSERT_EQ(static_cast<int>(firsts.size()), std::min(3, count_legal_actions(position)))
          << to_string(position);
      expect_sound(report, position);
    }
  }
}

TEST_P(EachSearch, RepeatsExactlyUnderANodeLimit) {
  const auto engine = engine_with({{"Search", GetParam()}});
  const SearchReport first = search(*engine, reference_position(), {.nodes = 20'000});
  search(*engine, Position(), {.nodes = 5'000});
  engine->new_game();
  const SearchReport second = search(*engine, reference_position(), {.nodes = 20'000});
  EXPECT_NEAR(static_cast<double>(first.nodes), 20'000, 130);
  EXPECT_EQ(first.nodes, second.nodes);
  EXPECT_EQ(first.lines[0].actions, second.lines[0].actions);
  EXPECT_EQ(first.lines[0].score.centipoints, second.lines[0].score.centipoints);
}

TEST_P(EachSearch, KeepsToTheActionsThatItIsGiven) {
  const auto engine = engine_with({{"Search", GetParam()}});
  const Action poor = parse_action("d4-a4").or_throw();
  const Action free_choice = search(*engine, reference_position(), {.nodes = 5'000}).best();
  ASSERT_NE(free_choice, poor);
  EXPECT_EQ(search(*engine, reference_position(), {.nodes = 2'000, .search_moves = {poor}}).best(), poor);
  EXPECT_NE(search(*engine, reference_position(), {.nodes = 5'000}).best(), poor);
  EXPECT_FALSE(engine->search({.nodes = 1, .search_moves = {Action::pass()}}));
}

TEST_P(EachSearch, GoesOnWhenItsMemoryIsFull) {
  const auto engine = engine_with({{"Search", GetParam()}, {"Hash", "1"}, {"Threads", "2"}});
  Position position = reference_position();
  for (int turn = 0; turn < 3; ++turn) {
    const std::uint64_t nodes = std::string_view(GetParam()) == "alphabeta" ? 700'000 : 30'000;
    const SearchReport report = search(*engine, position, {.nodes = nodes});
    EXPECT_GE(report.nodes, nodes);
    EXPECT_GT(report.hash_permille, 500);
    expect_sound(report, position);
    position.play(report.best());
  }
}

TEST_P(EachSearch, BeatsRandomPlay) {
  const auto engine = engine_with({{"Search", GetParam()}});
  Random random(1);
  for (const Variant variant : {Variant::kStandard, Variant::kBlitz}) {
    for (const Side side : kSides) {
      Position position(Rules{variant});
      while (!position.is_over()) {
        position.play(position.actor() == side ? search(*engine, position, {.nodes = 1'500}).best()
                                               : random_action(position, random));
      }
      EXPECT_EQ(position.outcome(), win_for(side));
    }
  }
}

TEST(AlphaBeta, NamesAReplyWhereverItIsStopped) {
  const auto engine = engine_with({});
  for (std::uint64_t nodes = 3'000; nodes < 12'000; nodes += 97) {
    engine->new_game();
    EXPECT_GT(search(*engine, reference_position(), {.nodes = nodes}).lines.front().actions.size(), 1)
        << nodes;
  }
}

TEST(AlphaBeta, CallsAForcedDrawADraw) {
  const Position last_marker = position_of(
      "Wbww/2bwwwb/1b4bB/1w3wwbw/b1Wbwwbbww/3Wbwwbw/b1wb1bbwbB/w3b1wBb/bw1bBwwb/1bwBW1w/wWb1 w 0 0 -");
  EXPECT_GT(search(*engine_with({}), last_marker, {.depth = 6}).lines[0].chances.draw, 900);
  EXPECT_LT(search(*engine_with({}), reference_position(), {.depth = 6}).lines[0].chances.draw, 50);
}

TEST(TreeSearch, ReusesTheTreeBelowTheActionsPlayed) {
  const auto engine = engine_with({{"Search", "mcts"}});
  // The tree fills more than half of the memory, so it is also compacted.
  const std::vector<Action> line = search(*engine, reference_position(), {.nodes = 2'000}).lines[0].actions;
  ASSERT_GE(line.size(), 4);
  const SearchReport later =
      search(*engine, reference_position().after(line[0]).after(line[1]), {.nodes = 1});
  EXPECT_EQ(later.best(), line[2]);
  EXPECT_GE(later.lines[0].actions.size(), 2);
  EXPECT_GT(later.hash_permille, 1);
  EXPECT_LT(later.hash_permille, 500);
}

TEST(TreeSearch, ABetterMeanOutranksMoreVisitsUnlessItCouldBeLuck) {
  std::array<mcts::Node, 3> children;
  const auto give = [&](int index, std::uint64_t visits, std::uint64_t wins) {
    children[index].reset({});
    children[index].visits = visits;
    children[index].reward = wins * mcts::kWinReward;
  };
  give(0, 1000, 500);
  give(1, 400, 240);
  give(2, 3, 2);
  const auto order = [&](std::optional<double> doubt) {
    std::vector<std::uint64_t> visits;
    for (const mcts::Standing& each : mcts::best_first(children, doubt)) visits.push_back(each.visits);
    return visits;
  };
  EXPECT_EQ(order({}), (std::vector<std::uint64_t>{1000, 400, 3}));
  EXPECT_EQ(order(0.4), (std::vector<std::uint64_t>{400, 1000, 3}));
}

TEST(AlphaBeta, IgnoresTheSeedAndOrdersItsLines) {
  const auto lines_with = [](const char* seed) {
    return search(*engine_with({{"Seed", seed}, {"MultiPV", "8"}}), reference_position(), {.depth = 6}).lines;
  };
  const std::vector<Line> one = lines_with("1");
  const std::vector<Line> other = lines_with("2");
  for (std::size_t index = 0; index < 8; ++index) {
    EXPECT_EQ(one[index].actions, other[index].actions);
    EXPECT_EQ(one[index].depth, 6);
    EXPECT_LE(one[index].score.centipoints, one[index == 0 ? 0 : index - 1].score.centipoints);
  }
}

std::vector<Action> game_at_levels(const char* seed, int white, int black, Outcome* outcome = nullptr) {
  const PerSide<std::unique_ptr<Engine>> engines{
      {engine_with({{"Seed", seed}, {"Level", std::to_string(white)}, {"Threads", "2"}}),
       engine_with({{"Seed", seed}, {"Level", std::to_string(black)}})}};
  Game game;
  while (!game.position().is_over()) {
    game.play(search(*engines[game.position().actor()], game.position(), {.move_time = Milliseconds(60'000)})
                  .best())
        .or_throw();
  }
  if (outcome != nullptr) *outcome = game.position().outcome();
  return game.actions();
}

TEST(Levels, RepeatForASeedAndVaryBetweenSeeds) {
  EXPECT_EQ(game_at_levels("7", 10, 3), game_at_levels("7", 10, 3));
  EXPECT_NE(game_at_levels("7", 10, 3), game_at_levels("8", 10, 3));
}

TEST(Levels, AHighOneBeatsALowOne) {
  for (const char* seed : {"1", "2", "3"}) {
    Outcome outcome{};
    game_at_levels(seed, 2, 12, &outcome);
    EXPECT_EQ(outcome, Outcome::kBlackWins);
  }
}

}  // namespace
}  // namespace ringside::test
