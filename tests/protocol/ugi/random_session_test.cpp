// Seeded sessions that send commands at random moments, for the sanitisers to watch.
#include <gtest/gtest.h>

#include <deque>
#include <thread>

#include "engine/rules/legality.h"
#include "engine/rules/position_string.h"
#include "engine/support/random.h"
#include "platform/text.h"
#include "tests/helpers/files.h"
#include "tests/helpers/games.h"
#include "tests/helpers/program.h"

namespace ringside::test {
namespace {

class RandomSession : public testing::TestWithParam<int> {
 protected:
  void send_something() {
    switch (random_.below(10)) {
      case 0: return set_position();
      case 1:
      case 2: return set_option();
      case 3:
      case 4:
      case 5: return go();
      case 6: return engine_.send("stop");
      case 7: return engine_.send("ponderhit");
      case 8: ++readiness_owed_; return engine_.send("isready");
      default: return engine_.send(pick({"uginewgame", "query moves", "d", "go perft 2", "castle"}));
    }
  }

  // Often not at all, so that commands also arrive in bursts.
  void pause() {
    if (random_.below(2) == 0) std::this_thread::sleep_for(std::chrono::microseconds(random_.below(8000)));
  }

  void take_reply(const std::string& line) {
    if (line == "readyok") --readiness_owed_;
    if (!line.starts_with("bestmove")) return;
    ASSERT_FALSE(searched_.empty()) << "nobody asked for " << line;
    const Position& position = searched_.front();
    const std::string_view best = split_words(line).at(1);
    EXPECT_TRUE(position.is_over() ? best == "none" : static_cast<bool>(parse_legal_action(position, best)))
        << line << " in " << to_string(position);
    searched_.pop_front();
  }

  std::string pick(std::initializer_list<const char*> choices) {
    return choices.begin()[random_.below(choices.size())];
  }

  void set_position() {
    Game game = random_game(random_.next());
    game.keep_first(game.actions().size() - random_.below(game.actions().size()) / (1 + random_.below(8)));
    position_ = game.position();
    engine_.send("position startpos moves " + to_string(game.actions()));
  }

  void set_option() {
    engine_.send("setoption name " +
                 pick({"Threads value 1", "Threads value 2", "Threads value 4", "Hash value 1",
                       "Hash value 2", "Hash value 0", "Search value alphabeta", "Search value mcts",
                       "Search value uct", "MultiPV value 1", "MultiPV value 3", "Ponder value true",
                       "Level value 3", "Level value 20", "EvalFile value <empty>"}));
  }

  void go() {
    searched_.push_back(position_);
    engine_.send("go " + pick({"", "", "ponder "}) +
                 pick({"infinite", "", "depth 3", "nodes 1", "nodes 2000", "movetime 0", "movetime 5",
                       "p1time 60 p2time 60 p1inc 1 p2inc 1"}));
  }

  Random random_{static_cast<std::uint64_t>(GetParam())};
  Program engine_;
  Position position_;
  std::deque<Position> searched_;  // whose bestmove is owed
  int readiness_owed_ = 0;
};

TEST_P(RandomSession, AnswersEveryRequestOnceAndEndsCleanly) {
  engine_.send("setoption name Hash value 1\nsetoption name Threads value 2\nsetoption name Search value " +
               std::string(std::array{"alphabeta", "mcts", "uct"}[GetParam() % 3]) + "\nisready");
  engine_.read_until("readyok");
  for (std::uint32_t left = 40 + random_.below(80); left > 0; --left) {
    send_something();
    pause();
    // A full pipe would stall the engine, and the commands behind it would then all come at once.
    while (const std::optional<std::string> line = engine_.read_line({})) take_reply(*line);
  }
  go();
  pause();
  if (GetParam() % 4 != 0) engine_.send("quit");

  const Finished end = engine_.finish();
  for (const std::string& line : lines_of(end.output)) take_reply(line);
  EXPECT_EQ(end.status, 0);
  EXPECT_EQ(end.errors, "");
  EXPECT_EQ(searched_.size(), 0);
  EXPECT_EQ(readiness_owed_, 0);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomSession, testing::Range(0, 12));

}  // namespace
}  // namespace ringside::test
