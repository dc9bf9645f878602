// The real program, over real pipes.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <thread>

#include "platform/text.h"
#include "tests/helpers/files.h"
#include "tests/helpers/games.h"
#include "tests/helpers/patterns.h"
#include "tests/helpers/program.h"

namespace ringside::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const std::string kReference = "position startpos moves f6 e5 g7 e6 f5 g6 d4 h8 f7 e4\n";
const std::string kStart = "response 4/7/8/9/10/9/10/9/8/7/4 w 0 0 -";
const std::string kWon = "position fen WWBB/B6/8/9/10/9/10/9/8/7/4 b 3 2 -\n";
constexpr std::chrono::milliseconds kPause{200};

std::vector<std::string> replies_to(const std::string& script) {
  const Finished run = run_ringside({}, script);
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.errors, "");
  return lines_of(run.output);
}

std::vector<std::string> without_search_info(std::vector<std::string> lines) {
  std::erase_if(lines, [](const std::string& line) { return line.starts_with("info depth"); });
  return lines;
}

TEST(Ugi, ListsItsOptions) {
  EXPECT_THAT(
      replies_to("ugi\nisready\n"),
      testing::IsSupersetOf({"option name Hash type spin default 64 min 1 max 1048576",
                             "option name Threads type spin default 1 min 1 max 1024",
                             "option name Search type combo default alphabeta var alphabeta var mcts var uct",
                             "option name Variant type combo default standard var standard var blitz",
                             "option name MultiPV type spin default 1 min 1 max 128",
                             "option name Ponder type check default false",
                             "option name MoveOverhead type spin default 5 min 0 max 5000",
                             "option name EvalFile type string default <empty>",
                             "option name Level type spin default 20 min 1 max 20", "ugiok", "readyok"}));
}

TEST(Ugi, AnswersQueries) {
  EXPECT_THAT(
      replies_to(
          "query p1turn\nmoves F6\nquery p1turn\nquery gameover\nquery result\nquery after a2\nquery fen\n" +
          kWon + "query gameover\nquery result\nquery p1turn\nquery moves\ngo depth 1\n"),
      ElementsAre("response true", "response false", "response false", "response none",
                  "response B3/7/8/9/10/4W4/10/9/8/7/4 w 0 0 -", "response 4/7/8/9/10/4W4/10/9/8/7/4 b 0 0 -",
                  "response true", "response p1win", "response false", "response", "bestmove none"));
}

TEST(Ugi, PlaysAWholeGameInEachSearch) {
  for (const std::string kind : {"alphabeta", "mcts", "uct"}) {
    Program engine;
    engine.send("setoption name search value " + kind);
    Game game;
    while (!game.position().is_over()) {
      engine.send("position startpos moves " + to_string(game.actions()) +
                  "\ngo p1time 200 p2time 200 p1inc 2 p2inc 2");
      const std::vector<std::string> lines = engine.read_until("bestmove");
      ASSERT_THAT(lines.at(lines.size() - 2),
                  ContainsPattern("^info .* nodes [0-9]+ nps [0-9]+ .*time [0-9]+ pv "));
      ASSERT_EQ(split_words(lines.back()).size(), 2);
      ASSERT_TRUE(game.play(parse_action(split_words(lines.back())[1]).or_throw()));
    }
  }
}

TEST(Ugi, APipedScriptWaitsForEachLimitedSearch) {
  const std::vector<std::string> lines =
      replies_to(kReference + "go depth 7\ngo perft 2\nuginewgame\ngo nodes 30000\n");
  EXPECT_THAT(lines, Contains(StartsWith("info depth 7 ")));
  EXPECT_THAT(lines, Contains(MatchesPattern("d4-[a-k][0-9]+: [0-9]+")));
  EXPECT_THAT(lines, Contains(MatchesPattern("nodes [0-9]+")));
  EXPECT_THAT(lines.at(lines.size() - 2), ContainsPattern("nodes 30[01][0-9][0-9] "));
  EXPECT_THAT(lines, Contains(StartsWith("bestmove")).Times(2));
}

TEST(Ugi, AnUnlimitedSearchIsStoppedByWhatFollowsIt) {
  const auto lines =
      replies_to("go\nposition startpos\ngo infinite\ngo ponder movetime 1\nuginewgame\nstop\ngo\n");
  EXPECT_THAT(without_search_info(lines),
              testing::AllOf(testing::SizeIs(4), testing::Each(MatchesPattern("bestmove [a-k][0-9]+"))));
}

TEST(Ugi, ZeroOrLessMeansActAtOnce) {
  for (const std::string limit : {"movetime 0", "movetime -5", "depth 0", "depth -1", "p1time 0 p2time 9",
                                  "p1time -20", "p2time 50", "nodes 0"}) {
    const std::vector<std::string> lines = replies_to(fmt::format("{}go {}\n", kReference, limit));
    EXPECT_THAT(lines,
                ElementsAre(StartsWith("info depth 1 "), MatchesPattern("bestmove [a-k][0-9]+-[a-k][0-9]+")))
        << limit;
  }
}

TEST(Ugi, AnswersDuringASearchAndHoldsItsAnswerUntilStopped) {
  for (const std::string kind : {"alphabeta", "mcts", "uct"}) {
    // The second position is won at once, so the search has nothing left to do.
    for (const std::string& position :
         {kReference, std::string("position fen WWWB/BBBB3/8/9/10/9/10/9/8/7/4 b 2 0 w\n")}) {
      Program engine;
      engine.send(fmt::format("setoption name Search value {}\nsetoption name Threads value 2\n{}go infinite",
                              kind, position));
      std::vector<std::string> lines = engine.read_until("info");
      std::this_thread::sleep_for(kPause / 4);
      engine.send("isready\nquery gameover");
      EXPECT_THAT(without_search_info(engine.read_until("response")),
                  ElementsAre("readyok", "response false"));
      engine.send("stop");
      EXPECT_THAT(engine.read_until("bestmove").back(), Not(HasSubstr("none")));
    }
  }
}

TEST(Ugi, PondersUntilTheHit) {
  Program engine;
  engine.send("setoption name Ponder value true\n" + kReference + "go ponder movetime 1");
  engine.read_until("info");
  std::this_thread::sleep_for(kPause);
  engine.send("isready");
  EXPECT_THAT(without_search_info(engine.read_until("readyok")), ElementsAre("readyok"));
  engine.send("ponderhit");
  EXPECT_THAT(engine.read_until("bestmove").back(), MatchesPattern("bestmove [^ ]+ ponder [^ ]+"));
}

TEST(Ugi, StopEndsPerftAndQuitEndsASearch) {
  EXPECT_THAT(replies_to("go perft 30\nisready\nstop\n"),
              ElementsAre("readyok", HasSubstr("perft was stopped")));
  EXPECT_THAT(replies_to("go depth 100\nquit\nisready\n").back(), StartsWith("bestmove"));
}

TEST(Ugi, ABadLineNamesItsCauseAndChangesNothing) {
  const std::pair<const char*, const char*> cases[] = {
      {"castle", "unknown command 'castle'"},
      {"position", "startpos or fen"},
      {"position startpos f6", "startpos or fen"},
      {"position fen 4/7 w 0 0 -", "2 columns"},
      {"position startpos moves f6 f6", "action 2: f6 is illegal: f6 is not empty"},
      {"moves f6 z9", "action 2: 'z9' is not an action"},
      {"setoption Hash 1", "name N value V"},
      {"setoption name Colour value red", "no option 'Colour'"},
      {"setoption name Hash value 0", "Hash must be a whole number from 1"},
      {"setoption name Hash value 1048576", "cannot allocate"},
      {"setoption name Threads value 99999999999999999999", "Threads must be"},
      {"setoption name Variant value long", "standard, blitz"},
      {"setoption name EvalFile value /no such/file", "'/no such/file'"},
  };
  for (const auto& [line, cause] : cases) {
    EXPECT_THAT(
        without_search_info(replies_to(std::string(line) + "\nquery fen\nposition startpos\ngo depth 2\n")),
        ElementsAre(testing::AllOf(StartsWith("info string error: "), HasSubstr(cause)), kStart,
                    MatchesPattern("bestmove [a-k][0-9]+")))
        << line;
  }
}

TEST(Ugi, NoCallerIsLeftWaiting) {
  for (const std::string line :
       {"go depth", "go depth x", "go nodes -1", "go movetime 1e3", "go p1time 99999999999999999999",
        "go sideways", "go searchmoves", "go searchmoves f6-f7", "go perft 65"}) {
    EXPECT_THAT(replies_to(line + '\n'), ElementsAre(StartsWith("info string error: "), "bestmove none"))
        << line;
  }
  for (const std::string line : {"query", "query weather", "query after f6 f6"}) {
    EXPECT_THAT(replies_to(line + '\n'), ElementsAre(StartsWith("info string error: "), "response error"))
        << line;
  }
}

TEST(Ugi, ARefusedGoLeavesASearchRunning) {
  EXPECT_THAT(without_search_info(replies_to("go infinite searchmoves a2\ngo sideways\nisready\nstop\n")),
              ElementsAre(StartsWith("info string error: "), "bestmove none", "readyok", "bestmove a2"));
}

TEST(Ugi, NoStalePositionIsPlayed) {
  EXPECT_THAT(
      without_search_info(replies_to(
          "moves f6 f6\ngo depth 1\nmoves f6\ngo depth 1\nposition startpos\ngo depth 1 searchmoves a2\n")),
      ElementsAre(HasSubstr("illegal"), HasSubstr("refused"), "bestmove none", HasSubstr("refused"),
                  HasSubstr("refused"), "bestmove none", "bestmove a2"));
}

TEST(Ugi, ReadsLinesAsPeopleSaveThem) {
  EXPECT_THAT(replies_to("\xEF\xBB\xBFisready\r\n\r\n \t\nPOSITION\tStartPos  MOVES F6 \r\nquery p1turn"),
              ElementsAre("readyok", "response false"));
}

TEST(Ugi, RefusesALineOverOneMebibyte) {
  const auto padded = [](std::string line, std::size_t size) {
    return line.append(size - line.size(), ' ') + '\n';
  };
  EXPECT_THAT(replies_to(padded("isready", 1 << 20) + padded("go depth 1", (1 << 20) + 1) +
                         padded("ugi", 5 << 20) + "isready\n"),
              ElementsAre("readyok", HasSubstr("1 MiB"), "bestmove none", HasSubstr("1 MiB"), "readyok"));
}

TEST(Ugi, VariantResetsThePositionAndChangesTheRules) {
  EXPECT_THAT(replies_to("moves f6\nsetoption name VARIANT value Blitz\nquery fen\n"
                         "position fen WWWW/BBBBB2/8/9/10/9/10/9/8/7/4 b 1 0 -\nquery result\n"),
              ElementsAre(kStart, "response p1win"));
}

TEST(Ugi, ARefusedNetworkLeavesTheOldOne) {
  const TemporaryFolder folder;
  write_file(folder / "a copy.net", read_file(source_path("engine/eval/default.net")));
  write_file(folder / "cut.net", read_file(folder / "a copy.net").substr(0, 1000));
  const auto best_after = [](const std::string& script) {
    return replies_to(script + kReference + "go depth 6\n");
  };
  const std::vector<std::string> lines =
      best_after("setoption name EvalFile value " + folder / "a copy.net" +
                 "\nsetoption name EvalFile value " + folder / "cut.net" + '\n');
  EXPECT_THAT(without_search_info(lines), ElementsAre(HasSubstr("damaged"), best_after("").back()));
}

}  // namespace
}  // namespace ringside::test
