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
