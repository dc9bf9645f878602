// `go mate`, over real pipes.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "tests/helpers/files.h"
#include "tests/helpers/patterns.h"
#include "tests/helpers/program.h"

namespace ringside::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const std::string kWinInFive =
    "position fen 4/7/8/2wbb4/10/wwwW1w3/wwbW1bBw1w/bb2bbw2/wb1wwBWB/w1wbw1w/bb1b w 2 2 -\n";
const std::string kLossInFour =
    "position fen w3/7/8/2b2b3/2Bb1B2b1/1wbwwW3/1bw1wbW1B1/bbw1wb1b1/1wW5/bwb2ww/w2b b 2 2 -\n";
const std::string kDeadDraw =
    "position fen "
    "Wbww/2bwwwb/1b4bB/1w3wwbw/b1Wbwwbbww/3Wbwwbw/b1wb1bbwbB/w3b1wBb/bw1bBwwb/1bwBW1w/wWb1"
    " w 0 0 -\n";
const std::string kEarly = "position startpos moves f6 e5 g7 e6 f5 g6 d4 h8 f7 e4\n";

// The verdict, the last `info` line and `bestmove`, of which there must be only one.
std::vector<std::string> answer_to(const std::string& script) {
  std::vector<std::string> lines = lines_of(run_ringside({}, script).output);
  EXPECT_EQ(
      std::ranges::count_if(lines, [](const std::string& line) { return line.starts_with("bestmove"); }), 1);
  if (lines.size() > 3) lines.erase(lines.begin(), lines.end() - 3);
  return lines;
}

auto is_unknown() {
  return ElementsAre("info string unknown", HasSubstr(" pv "),
                     MatchesPattern("bestmove [a-k][0-9]+-[a-k][0-9]+"));
}

TEST(GoMate, ProvesWinsLossesAndDrawsWhateverTheOptions) {
  for (const std::string option : {"Hash value 1", "Level value 1", "Search value uct", "Search value mcts",
                                   "Threads value 2", "MultiPV value 3"}) {
    SCOPED_TRACE(option);
    const std::string set = "setoption name " + option + '\n';
    EXPECT_THAT(
        answer_to(set + kWinInFive + "go mate 5\n"),
        ElementsAre("info string win 5", MatchesPattern(".* score mate 5 wdl 1000 0 0 .* pv( [^ ]+){5}"),
                    StartsWith("bestmove ")));
  }
  EXPECT_THAT(
      answer_to(kLossInFour + "go mate 50\n"),
      ElementsAre("info string loss 4", HasSubstr(" score mate -4 wdl 0 0 1000 "), StartsWith("bestmove ")));
  EXPECT_THAT(
      answer_to(kDeadDraw + "go mate 50\n"),
      ElementsAre("info string draw", HasSubstr(" score cp 0 wdl 0 1000 0 "), StartsWith("bestmove ")));
}

TEST(GoMate, SaysThatALimitCameFirst) {
  for (const std::string limits :
       {"mate 4", "mate 0", "mate 9 depth 4", "mate 9 nodes 1", "mate 9 movetime 0"}) {
    EXPECT_THAT(answer_to(fmt::format("{}go {}\n", kWinInFive, limits)), is_unknown()) << limits;
  }
  for (const std::string limits : {"movetime 20", "p1time 200 p2time 200", "infinite"}) {
    EXPECT_THAT(answer_to(fmt::format("{}go mate 99 {}\n", kEarly, limits)), is_unknown()) << limits;
  }
  EXPECT_THAT(answer_to(kEarly + "go mate 99 nodes 50000\n").at(1), HasSubstr(" nodes 50000 "));
}

TEST(GoMate, CanBeStopped) {
  Program engine;
  engine.write(kEarly + "go mate 99\n");
  engine.read_until("info depth");
  engine.write("isready\n");
  engine.read_until("readyok");
  engine.write("stop\n");
  EXPECT_THAT(engine.read_until("bestmove"), testing::Contains("info string unknown"));
  EXPECT_EQ(engine.finish().output, "");
}

TEST(GoMate, KeepsToSearchmoves) {
  EXPECT_THAT(answer_to(kWinInFive + "go mate 5 searchmoves g5-k9\n"),
              ElementsAre(Not("info string win 5"),
                          AllOf(HasSubstr(" pv g5-k9"), Not(HasSubstr("mate 5 wdl"))), "bestmove g5-k9"));
}

TEST(GoMate, HasNoActionInAFinishedGame) {
  EXPECT_THAT(answer_to("position fen WWBB/B6/8/9/10/9/10/9/8/7/4 b 3 2 -\ngo mate 3\n"),
              ElementsAre("bestmove none"));
}

}  // namespace
}  // namespace ringside::test
