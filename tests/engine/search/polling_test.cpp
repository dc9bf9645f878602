#include <gtest/gtest.h>

#include <thread>

#include "tests/engine/search/engines.h"
#include "tests/helpers/games.h"

namespace ringside::test {
namespace {

TEST(Polling, StopsEverySearchFromItsCallersThread) {
  for (const char* kind : {"alphabeta", "mcts", "uct"}) {
    const auto engine = engine_with({{"Search", kind}, {"Threads", "2"}});
    int polls = 0;
    const auto should_stop = [&polls, caller = std::this_thread::get_id()] {
      EXPECT_EQ(std::this_thread::get_id(), caller);
      return ++polls == 3;
    };
    EXPECT_FALSE(engine->search({.infinite = true}, {}, should_stop).or_throw().lines.empty()) << kind;
    engine->search({.nodes = 2000}).or_throw();
    EXPECT_EQ(polls, 3) << kind;
  }
}

TEST(Polling, GoesOnWhileAnAnswerIsHeld) {
  const auto engine = engine_with({});
  engine->set_position(random_game(1).position());
  int polls = 0;
  engine->search({.infinite = true}, {}, [&polls] { return ++polls == 2; }).or_throw();
  EXPECT_EQ(polls, 2);
}

}  // namespace
}  // namespace ringside::test
