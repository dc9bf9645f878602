// A player that thinks on a thread of its own, as Python's bots do.
#include <gmock/gmock.h>

#include <semaphore>
#include <thread>

#include "protocol/ugi/session.h"

namespace ringside::ugi {
namespace {

TEST(UgiBot, AnswersEachSearchOnceAndInOrder) {
  std::vector<std::string> answers;
  std::counting_semaphore<> stops(0);
  std::jthread thinker;
  Bot* bot = nullptr;
  const auto think = [&](const Position& position, const Limits& limits) {
    // With a depth, it thinks until it is stopped.
    thinker =
        std::jthread([&, point = kAllPoints[position.rings_placed()], waits = limits.depth.has_value()] {
          if (waits) stops.acquire();
          bot->report({.actions = {Action::place(point)}});
          bot->conclude();
        });
  };
  auto player = std::make_unique<Bot>(Identity{}, Bot::Listener{{}, think, [&] { stops.release(); }});
  bot = player.get();
  Session session(
      [&](std::string_view line) {
        if (!line.starts_with("info")) answers.emplace_back(line);
      },
      std::move(player));
  for (const char* line : {"go depth 9", "isready", "stop", "moves a2", "go infinite", "isready", "moves a3",
                           "go ponder nodes 1", "isready", "ponderhit", "go nodes 1", "go nodes many"})
    session.handle(line);
  session.finish();
  thinker.join();
  EXPECT_THAT(answers, testing::ElementsAre("readyok", "bestmove a2", "readyok", "bestmove a3", "readyok",
                                            "bestmove a4", "bestmove a4", "bestmove none"));
}

}  // namespace
}  // namespace ringside::ugi
