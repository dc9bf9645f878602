#include <nlohmann/json.hpp>

#include "engine/eval/network.h"
#include "engine/rules/position_string.h"
#include "records/turn_notation.h"
#include "tests/helpers/patterns.h"
#include "tests/helpers/program.h"
#include "tests/records/records.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Finished analyze(std::string_view record, std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), {"analyze", "-", "--nodes", "500"});
  return run_ringside(flags, record);
}

TEST(Analyze, JsonHasEveryTurnWithALegalBestLine) {
  const Finished run = analyze(sample("game.sgf"), {"--json"});
  ASSERT_EQ(run.status, 0) << run.errors;
  const nlohmann::json review = nlohmann::json::parse(run.output);
  const std::vector<Turn> turns = turns_of(record_in(sample("game.sgf")).game);
  ASSERT_EQ(review.at("turns").size(), turns.size());
  for (std::size_t index = 0; index < turns.size(); ++index) {
    const nlohmann::json& turn = review["turns"][index];
    EXPECT_EQ(turn.at("played"), to_long_form(turns[index]));
    EXPECT_EQ(turn.at("position"), to_string(turns[index].before));
    EXPECT_EQ(turn.at("best"), turn.at("line").at(0));
    EXPECT_TRUE(turn.at("best") != turn.at("played") || turn.at("loss") == 0);
    Position position = turns[index].before;
    for (const std::string text : turn["line"]) {
      for (const Action action : parse_turn(position, text).or_throw()) position.play(action);
    }
  }
  EXPECT_EQ(run.output, analyze(sample("game.official"), {"--json"}).output);
}

TEST(Analyze, JsonKeepsTheFieldsOfItsFirstVersion) {
  const std::string record = "fen WW2/BBBBB2/8/9/wwwwW5/9/10/9/8/7/4 w 2 0 - moves e5-f5 xe1-e5 xa2";
  const nlohmann::json now = nlohmann::json::parse(analyze(record, {"--json"}).output).flatten();
  const nlohmann::json first = nlohmann::json::parse(sample("review.json")).flatten();
  for (const auto& [path, value] : first.items()) EXPECT_EQ(now.at(path), value) << path;
}

TEST(Analyze, TheTableHasARowForEachTurnAndPlayer) {
  const Finished run = analyze(sample("game.official"));
  EXPECT_THAT(lines_of(run.output),
              testing::IsSupersetOf({ContainsPattern("^White: engine \"A\"$"),
                                     ContainsPattern("^ +31 +White +g7-e7;xe5-i9xk7 +[0-9.]+ "),
                                     ContainsPattern("^Black +[0-9.]+( +[0-9]+){4}$")}));
}

TEST(Analyze, ThePageStandsAloneAndNamesStayText) {
  const TemporaryFolder folder;
  const std::string record = "[White \"<script>&\"]\n[Termination \"<img>\"]\n" + kOpening;
  ASSERT_EQ(analyze(record, {"--html", folder / "page.html"}).status, 0);
  const std::string page = read_file(folder / "page.html");
  for (const char* wanted : {"&lt;script&gt;&amp;", "&lt;img&gt;", "<polygon", "class=\"board\"",
                             "id=\"turn-10\"", "Go to the worst turn"}) {
    EXPECT_THAT(page, HasSubstr(wanted));
  }
  for (const char* unwanted : {"<script", "<img", "http", "src="})
    EXPECT_THAT(page, Not(HasSubstr(unwanted)));
}

TEST(Analyze, AGameWithNoTurnsHasAnEmptyReview) {
  const TemporaryFolder folder;
  const Finished run = analyze("startpos", {"--json", "--html", folder / "page.html"});
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.output, HasSubstr(R"("accuracy":{"white":null,"black":null},"turns":[])"));
}

TEST(Analyze, APositionGetsItsBestTurns) {
  const std::string race = "WW2/7/8/9/wwwwW5/9/10/9/bbbbB3/7/2BB w 2 2 -";
  const TemporaryFolder folder;
  const Finished run = analyze(race, {"--html", folder / "page.html"});
  EXPECT_THAT(run.output, ContainsPattern("100.0 +e5-.*;xe1-e5x.*White wins in 3 actions"));
  EXPECT_THAT(read_file(folder / "page.html"), HasSubstr("The best turns for White"));
  const nlohmann::json best = nlohmann::json::parse(analyze(race, {"--json"}).output).at("candidates").at(0);
  EXPECT_EQ(best.at("played_proof").at("result"), "win");
  EXPECT_EQ(run_ringside({"analyze", "--position", race, "--nodes", "500"}).output, run.output);
  EXPECT_EQ(run_ringside({"analyze", "--moves", "f6 f6"}).status, 2);
  EXPECT_THAT(analyze("WW2/7/8/9/10/9/10/9/4B3/7/2BB b 3 2 -").output,
              HasSubstr("White wins, rings 3-2. There is no turn"));
}

TEST(Analyze, AReviewIsExportedAsARecordThatKeepsItsOwnNotes) {
  const std::string record =
      "[Event \"Club\"]\n[Position \"WW2/7/8/9/wwwwW5/9/10/9/bbbbB3/7/2BB w 2 2 -\"]\n"
      "1.a2-b2 {hmm} 2.i8-h8;xi4-i8xk9\n";
  const std::string exported = analyze(record, {"--to", "official"}).output;
  const Record read = record_in(exported);
  EXPECT_EQ(to_string(read.game.actions()), "a2-b2 i8-h8 xi4-i8 xk9");
  EXPECT_EQ(read.tag("Event"), "Club");
  const std::vector<GameTree::Index>& first = read.notes[GameTree::kStart].children;
  ASSERT_EQ(first.size(), 2);
  EXPECT_EQ(read.notes[first[0]].annotation, "??");
  EXPECT_EQ(read.notes[first[0]].comment,
            "hmm\na2-b2 costs 100.0 points (missed win). It misses a row of White's own.");
  EXPECT_THAT(to_string(read.notes[first[1]].action), testing::StartsWith("e5-"));
  EXPECT_EQ(analyze(exported, {"--to", "official"}).output, exported);

  EXPECT_THAT(analyze(sample("game.sgf"), {"--to", "sgf"}).output, HasSubstr("Accuracy by Ringside"));
  EXPECT_EQ(analyze(record, {"--to", "actions"}).status, 2);
  EXPECT_EQ(analyze(record, {"--to", "sgf", "--json"}).status, 2);
}

TEST(Analyze, PicksOneOfSeveralGames) {
  EXPECT_THAT(analyze("f6 e5\ng7 e6\n").errors, HasSubstr("--game N"));
  EXPECT_THAT(analyze("f6 f6\ng7 e6\n", {"--game", "2", "--json"}).output, HasSubstr(R"("played":"g7")"));
  EXPECT_THAT(analyze("f6 e5\ng7 e6\n", {"--game", "3"}).errors, HasSubstr("there is no game 3"));
}

TEST(Analyze, AnotherNetworkMustBeOne) {
  const std::string shipped = source_path("engine/eval/default.net").string();
  EXPECT_EQ(analyze(kOpening, {"--network", shipped}).output, analyze(kOpening).output);

  const TemporaryFolder folder;
  write_file(folder / "blank.net", Network::blank().or_throw().to_bytes());
  const Finished blank = analyze("f6 e5", {"--json", "--network", folder / "blank.net"});
  EXPECT_EQ(nlohmann::json::parse(blank.output).at("turns").at(0).at("best_value"), 0.5);

  write_file(folder / "text.net", "no network");
  const Finished refused = analyze(kOpening, {"--network", folder / "text.net"});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.errors, HasSubstr("text.net"));
}

TEST(Analyze, FailsBeforeTheReviewAndHarmsNoFile) {
  const TemporaryFolder folder;
  write_file(folder / "game", kOpening);
  EXPECT_EQ(run_ringside({"analyze", folder / "game", "--html", folder / "game"}).status, 2);
  EXPECT_EQ(read_file(folder / "game"), kOpening);
  for (const Finished& run : {analyze("f6 f6"), analyze(kOpening, {"--html", folder / "no/page.html"})}) {
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.output, "");
  }
}

}  // namespace
}  // namespace ringside::test
