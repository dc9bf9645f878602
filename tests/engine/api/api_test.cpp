// The installed interface, through the installed library.
#include <gmock/gmock.h>

#include <future>

#include "engine/api/ringside.h"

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
    ASSERT_THAT(engine.legal_actions(), testing::Contains(best));
    engine.play(best);
  }
  EXPECT_TRUE(engine.legal_actions().empty());
  EXPECT_TRUE(engine.search({}).lines.empty());
  engine.new_game();
  EXPECT_EQ(engine.position(), kStart);
}

TEST(Library, FollowsItsOptionsAndReportsAWin) {
  Engine engine;
  engine.set_option("Variant", "blitz");
  engine.set_option("MultiPV", "2");
  engine.set_position("WWWB/WWBBBB1/8/9/10/9/10/9/8/7/4 w 0 0 b");
  EXPECT_EQ(engine.actor(), Side::kBlack);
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
  EXPECT_EQ(engine.position(), kStart);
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

}  // namespace
}  // namespace ringside::api
