// The installed interface, through the installed libraries.
#include <gmock/gmock.h>

#include <future>
#include <numeric>
#include <sstream>
#include <thread>
#include <unordered_set>

#include "bindings/cpp/records.h"
#include "bindings/cpp/ringside.h"
#include "tests/helpers/files.h"

namespace ringside::api {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const std::string kStart = "4/7/8/9/10/9/10/9/8/7/4 w 0 0 -";

TEST(Library, PlaysAGameUnderEachKindOfLimit) {
  const std::chrono::milliseconds moment{1};
  const Limits limits[] = {
      {.depth = 2}, {.nodes = 100}, {.move_time = moment}, {.clock = 20 * moment, .increment = moment}};
  Engine engine;
  for (std::size_t count = 0; engine.outcome() == Outcome::kNone; ++count) {
    const std::string best = engine.search(limits[count % std::size(limits)]).lines.at(0).actions.at(0);
    ASSERT_THAT(engine.position().legal_actions(), testing::Contains(best));
    engine.play(best);
  }
  EXPECT_TRUE(engine.position().legal_actions().empty());
  EXPECT_TRUE(engine.search({}).lines.empty());
  engine.new_game();
  EXPECT_EQ(engine.position(), Position());
}

TEST(Library, FollowsItsOptionsAndReportsAWin) {
  Engine engine;
  engine.set_option("Variant", "blitz");
  engine.set_option("MultiPV", "2");
  engine.set_position("WWWB/WWBBBB1/8/9/10/9/10/9/8/7/4 w 0 0 b");
  EXPECT_EQ(engine.position().actor(), Side::kBlack);
  const Report report = engine.search({.depth = 3, .clock = std::chrono::milliseconds::max()});
  ASSERT_EQ(report.lines.size(), 2);
  EXPECT_EQ(report.lines[0].mate, 1);
  engine.play("xa5");
  EXPECT_EQ(engine.outcome(), Outcome::kBlackWins);
}

TEST(Library, ARefusalNamesItsCauseAndChangesNothing) {
  Engine engine;
  EXPECT_THAT([&] { engine.play("f6-f7"); }, ThrowsMessage<Error>(HasSubstr("must place a ring")));
  EXPECT_THAT([&] { engine.set_position("4/7 w 0 0 -"); }, ThrowsMessage<Error>(HasSubstr("2 columns")));
  EXPECT_THAT([&] { engine.set_option("Hash", "0"); }, ThrowsMessage<Error>(HasSubstr("Hash")));
  EXPECT_EQ(engine.position(), Position());
}

TEST(Library, AnotherThreadStopsAnEndlessSearch) {
  Engine engine;
  std::atomic_flag running;
  std::future<Report> report = std::async(std::launch::async, [&] {
    return engine.search({}, [&](const Report&) {
      running.test_and_set();
      running.notify_one();
    });
  });
  running.wait(false);
  engine.stop();
  EXPECT_EQ(report.get().lines.size(), 1);
}

TEST(Library, ACallbackThatThrowsEndsTheSearch) {
  Engine engine;
  engine.set_option("Threads", "2");
  EXPECT_THROW(engine.search({}, [](const Report&) { throw std::logic_error("enough"); }), std::logic_error);
  EXPECT_EQ(engine.search({.depth = 2}).lines.at(0).depth, 2);
}

TEST(Library, AStopJustBeforeASearchEndsThatSearchOnly) {
  for (const char* kind : {"alphabeta", "mcts", "uct"}) {
    Engine engine;
    engine.set_option("Hash", "1");
    engine.set_option("Search", kind);
    engine.stop();
    EXPECT_THAT(engine.position().legal_actions(),
                testing::Contains(engine.search({}).lines.at(0).actions.at(0)));
    EXPECT_GE(engine.search({.nodes = 2000}).nodes, 2000);
  }
}

TEST(Library, AStopThatRacesWithTheStartIsNeverLost) {
  Engine engine;
  engine.set_option("Hash", "1");
  for (int attempt = 0; attempt < 50; ++attempt) {
    std::future<Report> report = std::async(std::launch::async, [&] { return engine.search({}); });
    std::this_thread::sleep_for(std::chrono::microseconds(5 * attempt));
    engine.stop();
    EXPECT_EQ(report.get().lines.size(), 1);
  }
}

TEST(Library, ANewPositionDropsAStopThatCameTooLate) {
  Engine engine;
  engine.set_option("Hash", "1");
  const std::function<void()> changes[] = {[&] { engine.play("f6"); }, [&] { engine.set_position(kStart); },
                                           [&] { engine.new_game(); }};
  for (const auto& change : changes) {
    engine.stop();
    change();
    EXPECT_GE(engine.search({.nodes = 2000}).nodes, 2000);
  }
}

TEST(Library, ASearchOfAnotherRootLeavesTheEnginesPositionAndAsksWhetherToStop) {
  Engine engine;
  engine.set_option("Hash", "1");
  engine.set_option("Search", "mcts");
  int questions = 0;
  const Report report = engine.search(
      {.actions = {"a2", "e5"}, .should_stop = [&] { return ++questions == 5; }}, {}, Position().after("f6"));
  EXPECT_TRUE(report.stopped);
  ASSERT_EQ(report.branches.size(), 2);
  EXPECT_EQ(report.branches[0].visits + report.branches[1].visits, report.nodes);
  EXPECT_EQ(engine.position(), Position());
}

TEST(Library, PositionsAreValues) {
  Position position = Position().after("a2").after(action_index("b1")).after("c1");
  const std::unordered_set<Position> seen{position, Position().after("c1").after("b1").after("a2"),
                                          Position(), Position::start("blitz"), Position(position.text())};
  EXPECT_EQ(seen.size(), 3);
  EXPECT_THAT(position.points_with(Piece::kWhiteRing), testing::ElementsAre("a2", "c1"));
  EXPECT_EQ(position.transformed(3).at(transform_action("b1", 3)), Piece::kBlackRing);
  EXPECT_THAT([&] { position = position.after(kActionCount); }, ThrowsMessage<Error>(HasSubstr("0 to 2141")));
}

TEST(Library, AnEnvironmentsGamesCanBeEvaluatedOnThreads) {
  constexpr std::size_t kGames = 8;
  Environment environment(std::vector<Position>(kGames), 1);
  std::vector<std::int64_t> actions(kGames);
  for (int step = 0; step < 30; ++step) {
    environment.draw_random_actions(actions.data());
    environment.step(actions.data(), nullptr, nullptr);
  }
  const std::vector<Position> positions = environment.positions();
  std::vector<std::uint8_t> all(kGames * kObservationSize);
  std::vector<std::uint8_t> last(kObservationSize);
  environment.observe(all.data(), nullptr, nullptr);
  positions.back().write_observation(last.data());
  EXPECT_TRUE(std::equal(last.rbegin(), last.rend(), all.rbegin()));

  Evaluator evaluator;
  EXPECT_EQ(evaluator.evaluate(positions, 100, 2), evaluator.evaluate(positions, 100, 1));
  EXPECT_THAT(evaluator.evaluate(positions, UINT64_MAX / 2, 2, [] { return true; }),
              testing::Each(testing::IsNan()));
}

TEST(Library, ATreeSearchGoesOnAfterARefusedBatch) {
  TreeSearch search({.noise = 0.25, .leaves_per_game = 4, .seed = 1});
  const std::vector<float> ones(std::size_t{8} * kActionCount, 1);
  const std::vector<float> twos(8, 2);
  std::vector<Position> games{Position(), Position::start("blitz")};
  while (games[0].outcome() == Outcome::kNone) {
    search.begin(games, 40);
    while (search.find_leaves() > 0) {
      if (games[0] == Position()) {
        EXPECT_THROW(search.judge(twos.data(), ones.data()), Error);
      }
      search.judge(ones.data(), ones.data());
    }
    std::vector<std::int64_t> visits(std::size_t{2} * kActionCount);
    const std::vector<TreeResult> results = search.results(nullptr, visits.data());
    ASSERT_GE(std::accumulate(visits.begin(), visits.begin() + kActionCount, std::int64_t{0}), 40);
    for (std::size_t game = 0; game < games.size(); ++game) {
      if (results[game].action >= 0) games[game] = games[game].after(results[game].action);
    }
  }
}

TEST(Library, SamplesComeInParts) {
  SampleReader reader(test::source_path("tests/samples/selfplay-1.samples"));
  std::vector<Position> positions(3);
  std::vector<std::int64_t> actions(3);
  ASSERT_EQ(reader.read(2, {.positions = positions.data(), .actions = actions.data()}), 2);
  ASSERT_EQ(reader.read(1, {.positions = &positions[2]}), 1);
  EXPECT_EQ(positions[1].after(static_cast<int>(actions[1])), positions[2]);
  EXPECT_GT(reader.read(1000, {}), 150);
  EXPECT_EQ(reader.read(1000, {}), 0);
}

TEST(Library, RecordsAreReadWrittenAndDrawn) {
  const Game game = GameReader(test::source_path("tests/samples/tournament-1")).next().value();
  EXPECT_EQ(game.outcome, Outcome::kWhiteWins);
  std::istringstream text(write_game(game, "official"));
  GameReader reader(text, "text");
  EXPECT_EQ(reader.next().value().actions, game.actions);
  EXPECT_FALSE(reader.next());
  EXPECT_THAT(draw_svg(game.start), HasSubstr("White must place a ring"));
  EXPECT_THAT(draw_text(game.start), HasSubstr("White must place a ring"));
}

}  // namespace
}  // namespace ringside::api
