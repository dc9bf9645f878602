// The logs of Board Game Arena and of the COL333 course.

#include <algorithm>

#include "platform/text.h"
#include "records/col333_notation.h"
#include "tests/records/records.h"

namespace ringside::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string bga_log_with(const std::vector<std::string>& entries) {
  std::string log;
  int number = 0;
  const auto add = [&](const std::string& entry) {
    log += "Move " + std::to_string(++number) + " : 3:51:24 PM\n" + entry + '\n';
  };
  for (const std::string_view point : split_words(kOpening)) {
    add((number % 2 == 0 ? "ann lee" : "ben") + (" places a ring on " + std::string(point)));
  }
  for (const std::string& entry : entries) add("ann lee " + entry);
  return log;
}

// Turns the order of the lines round, `group` of them at a time.
std::string newest_first(const std::string& log, std::size_t group) {
  const std::vector<std::string> lines = lines_of(log);
  std::string reversed;
  for (std::size_t end = lines.size(); end >= group; end -= group) {
    for (std::size_t index = end - group; index < end; ++index) reversed += lines[index] + '\n';
  }
  return reversed;
}

const std::string kMarker = "places a marker on F6";
const std::string kMoveDown = "moves a ring from F6 to F3";
const std::string kMoveAcross = "moves a ring from F6 to I6";
const std::string kTakeBack = "takes back their last move";

TEST(BgaLog, BothKindsOfUndo) {
  for (const std::string& log :
       {bga_log_with({kMarker, kMoveAcross, "restarts their turn", kMarker, kMoveDown}),
        bga_log_with({kMarker, kMoveAcross, kTakeBack, kTakeBack, kMarker, kMoveDown}),
        bga_log_with({kMarker, kMoveAcross, kTakeBack, kMoveDown})}) {
    EXPECT_EQ(game_in(log), kOpening + " f6-f3");
  }
}

TEST(BgaLog, AHalfUndoneMoveIsRefusedButAGameMayStopAtAMarker) {
  EXPECT_THAT(game_in(bga_log_with({kMarker, kMoveDown, kTakeBack})),
              HasSubstr("file:22: 'ann lee places a marker on F6': the move is half undone"));
  EXPECT_THAT(game_in(bga_log_with({kMarker, kMoveDown, kTakeBack, kMarker, kMoveDown})),
              HasSubstr("half undone"));
  EXPECT_THAT(game_in(bga_log_with({kTakeBack})), HasSubstr("nothing to take back"));
  EXPECT_EQ(game_in(bga_log_with({kMarker})), kOpening);
}

TEST(BgaLog, ReadsInEitherOrderWithOrWithoutHeaders) {
  const std::string log = sample("bga.txt");
  const std::string game = game_in(sample("game.actions"));
  std::string bare;
  for (const std::string& line : lines_of(log)) bare += line.starts_with("Move") ? "" : line + '\n';
  for (const std::string& text : {newest_first(log, 1), newest_first(log, 2), bare, newest_first(bare, 1),
                                  replaced(log, "PM\n", "PM ")}) {
    EXPECT_THAT(games_in(text + text), ElementsAre(game, game)) << text;
  }
  EXPECT_EQ(game_in(newest_first(bga_log_with({}), 2)), kOpening);
}

TEST(BgaLog, KeepsNamesAndAConcession) {
  const Record record = record_in(bga_log_with({"concedes the game"}));
  EXPECT_THAT(record.names.values, ElementsAre("ann lee", "ben"));
  EXPECT_EQ(record.outcome(), Outcome::kBlackWins);
}

TEST(BgaLog, TheDateIsThatOfTheFirstEntry) {
  const std::string log = replaced(replaced(sample("bga.txt"), "Move 2 : ", "Move 2 : 4/9/2026 "),
                                   "Move 8 : ", "Move 8 : 4/10/2026 ");
  EXPECT_EQ(record_in(newest_first(log, 2)).date, "2026-04-09");
  const std::vector<Result<Record>> games = read_records(log + replaced(log, "2026", "2027"));
  EXPECT_EQ(games.at(0)->date, "2026-04-09");
  EXPECT_EQ(games.at(1)->date, "2027-04-09");
}

TEST(BgaLog, AGameThatEndsWithItsFirstRingIsBlitz) {
  const std::string whole = sample("bga.txt");
  const std::string log = whole.substr(0, whole.find('\n', whole.find("removes a ring")) + 1);
  EXPECT_EQ(record_in(log).outcome(), Outcome::kNone);
  const std::string ended = log + "ann has removed 1 rings\nEnd of game\n";
  for (const std::string& text : {ended, newest_first(ended, 1)}) {
    const std::vector<Result<Record>> games = read_records(text + text);
    ASSERT_EQ(games.size(), 2);
    for (const Result<Record>& game : games) {
      ASSERT_TRUE(game) << game.error().message;
      EXPECT_EQ(game->game.start().rules().variant, Variant::kBlitz);
      EXPECT_EQ(game->termination(), "rings");
    }
  }
}

TEST(BgaLog, AnotherLanguageIsRefused) {
  const std::string french = replaced(bga_log_with({}), "places a ring on", "pose un anneau en");
  EXPECT_THAT(game_in(french), HasSubstr("language set to English"));
  EXPECT_THAT(game_in(replaced(french, "Move", "Coup")), HasSubstr("language set to English"));
}

std::string col333_turns(const Game& game) {
  std::string text;
  for (const Turn& turn : turns_of(game)) text += to_col333(turn.actions) + '\n';
  return text;
}

TEST(Col333Log, AForfeitIsAResult) {
  const Record record = record_in(R"({"action": "NORMAL", "meta": "", "data": "P 0 0"} Received from client 0
{"meta": "TIMEOUT BY PLAYER 2", "action": "KILLPROC", "data": ""} Received from client 1)");
  EXPECT_EQ(to_string(record.game.actions()), "f6");
  EXPECT_EQ(record.outcome(), Outcome::kWhiteWins);
  EXPECT_EQ(record.termination(), "time");
}

TEST(Col333Log, EveryKindOfForfeitHasItsLoserAndCause) {
  const std::string server = R"({"action": "NORMAL", "meta": "", "data": "P 0 0"} Received from client 0)"
                             "\n";
  const std::string second = "Player 1 played : P 0 0\nTime remaining is: 1s\n";
  const std::string first = "You played : P 0 0\n";
  const std::string scores = " : Player 2 SCORE : 2.0 : Player 1 SCORE : 8.0";
  const std::string timeout =
      server + R"({"action": "FINISH", "meta": "TIMEOUT BY PLAYER 2)" + scores + R"(", "data": ""})";
  const std::string others_error = first + "ERROR : INVALID MOVE BY PLAYER 2" + scores + " ,ON OTHER CLIENT";
  for (const auto& [log, termination] : std::vector<std::pair<std::string, std::string>>{
           {timeout, "time"},
           {server + "ERROR : TIMEOUT ON CLIENT NETWORK1 END\nNoneReceived from client 1", "time"},
           {second + "ERROR : THIS CLIENT RAN OUT OF TIME!", "time"},
           {second + "ERROR : THIS CLIENT STOPPED UNEXPECTEDLY OR TIMED OUT", "crash"},
           {second + "You played : P 0 0\nINVALID MOVE ON THIS CLIENT", "illegal"},
           {second + "You played : P 1 0\n\nINVALID MOVE ON THIS CLIENT", "illegal"},
           {second + "You played : Segmentation fault\nINVALID MOVE ON THIS CLIENT", "illegal"},
           {others_error, "illegal"}}) {
    const std::vector<Result<Record>> games = read_records(between(log + '\n', ""));
    ASSERT_EQ(games.size(), 2) << log;
    for (const Result<Record>& game : games) {
      ASSERT_TRUE(game) << game.error().message;
      EXPECT_EQ(to_string(game->game.actions()), "f6") << log;
      EXPECT_EQ(game->outcome(), Outcome::kWhiteWins) << log;
      EXPECT_EQ(game->termination(), termination) << log;
    }
  }
}

TEST(Col333Log, TheLoserIsWhomTheRefereeNames) {
  EXPECT_EQ(record_in("P 0 0\n"
                      R"({"action": "FINISH", "meta": "TIMEOUT BY PLAYER 1", "data": ""})")
                .outcome(),
            Outcome::kBlackWins);
  EXPECT_THAT(game_in("ERROR : ERROR IN INITIALIZATION ,ON OTHER CLIENT"), HasSubstr("no game found"));
}

TEST(Col333Log, AConsoleMayEchoEachStep) {
  EXPECT_EQ(game_in("You played : P 2 3\nP 2 3 True\nPlayer 2 played : P 3 7\nP 3 7 True\n"), "h7 h5");
}

TEST(Col333Log, WhatTheBotsPrintInAConsoleIsNoPartOfTheGame) {
  const std::string chatter =
      "S 1 2 M 2 4\nP 0 0\nM 2 4 True\nstart\n3-2\nc1 5\nMove 3 : 12\n(\n{\"action\": 7}\nyou played "
      "well\ncaf\xe9\ndepth 4 ";
  const std::string console = replaced(sample("col333-client.txt"), "You played", chatter + "You played");
  const std::string game = game_in(sample("game.actions"));
  EXPECT_THAT(games_in(console + "S 1 2 M 2 4\n" + console), ElementsAre(game, game));
  const std::string flood = std::string(kMaxGameBytes / 2, '.') + '\n';
  EXPECT_EQ(
      game_in("You played : P 2 3\n" + flood + "Player 2 played : P 3 7\n" + flood + "You played : P 0 0\n"),
      "h7 h5 f6");
}

TEST(Col333Log, AForcedPassIsFilledIn) {
  EXPECT_EQ(game_in(col333_turns(record_in(sample("pass.actions")).game)), game_in(sample("pass.actions")));
}

TEST(Col333Log, ABadGameInABareListDoesNotTakeTheNextWithIt) {
  const std::string game = kOpening + " f6-f3";
  const std::string turns = col333_turns(record_in(game).game);
  EXPECT_THAT(games_in(turns + "S 1\n" + turns), ElementsAre(HasSubstr("file:12: 'S 1': "), game));
}

TEST(Col333Log, GamesOutsideTheRulesAreRefusedWithTheCause) {
  EXPECT_THAT(game_in(col333_turns(record_in(kOpening).game) + "P 4 1\n"), HasSubstr("more than five rings"));
  std::uint64_t seed = 0;
  while (random_game(seed).position().ending() != Ending::kMarkers) ++seed;
  EXPECT_THAT(game_in(col333_turns(random_game(seed, {.referee = Referee::kCol333}))),
              HasSubstr("all 51 markers"));
  EXPECT_THAT(game_in("{\"action\": \"NORMAL\", \"meta\": \"\", \"da"), HasSubstr("incomplete"));
}

}  // namespace
}  // namespace ringside::test
