#include <algorithm>
#include <chrono>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "records/stored_game.h"
#include "review/batch.h"
#include "review/json.h"
#include "tests/helpers/patterns.h"
#include "tests/helpers/program.h"
#include "tests/records/records.h"

namespace ringside::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

// Both sides are one move from a third row, so whoever passes it up loses.
const std::string kRace = "WW2/7/8/9/wwwwW5/9/10/9/bbbbB3/7/2BB w 2 2 -";
const std::string kTaken = "1.e5-f5;xe1-e5xa2";
const std::string kMissed = "1.a2-b2 2.i8-h8;xi4-i8xk9";

std::string race(const std::string& white, const std::string& black, const std::string& date,
                 const std::string& turns) {
  return "[White \"" + white + "\"]\n[Black \"" + black + "\"]\n[Date \"" + date + "\"]\n[Position \"" +
         kRace + "\"]\n" + turns + '\n';
}

class ManyGames : public testing::Test {
 protected:
  ManyGames() {
    std::filesystem::create_directory(games);
    write_file(games + "/a", race("Ann", "<b>Bob", "2026.03.02", kMissed));
    write_file(games + "/b", race("ann", "Cy", "2026.03.01", kTaken));
    write_file(games + "/c", race("Cy", "<b>Bob", "2026.03.03", "1.a3-b3"));
  }

  Finished analyze(std::vector<std::string> words, std::string_view input = "") const {
    words.insert(words.begin(), {"analyze", "--cache", cache});
    if (std::ranges::count(words, "--nodes") == 0) words.insert(words.end(), {"--nodes", "300"});
    return run_ringside(words, input);
  }

  const TemporaryFolder folder;
  const std::string games = folder / "games";
  const std::string cache = folder / "cache";
};

TEST_F(ManyGames, JsonHasThePlayersFiguresAndEachGameAsForOne) {
  const json report = json::parse(analyze({games, "--player", "ANN", "--json", "--threads", "3"}).output);
  ASSERT_EQ(report.at("games").size(), 2);
  json first = report["games"][0];
  EXPECT_EQ(first.erase("grades"), 1);
  EXPECT_EQ(first, json::parse(run_ringside({"analyze", games + "/a", "--nodes", "300", "--json"}).output));
  // One turn lost everything, which halves its accuracy ten times, and the other lost nothing.
  EXPECT_NEAR(report.at("accuracy").get<double>(), (100.0 / 1024 + 100) / 2, 1e-3);
  EXPECT_EQ(report["phases"]["endgame"]["accuracy"], report["accuracy"]);
  EXPECT_EQ(report["phases"]["opening"]["turns"], 0);
  ASSERT_EQ(report.at("players").size(), 1);
  EXPECT_EQ(report["players"][0]["wins"], 1);
  EXPECT_EQ(report["players"][0]["losses"], 1);
  EXPECT_EQ(report["players"][0]["marks"]["missed-win"], 1);
  EXPECT_EQ(report["history"][0]["date"], "2026-03-01");
  EXPECT_EQ(report["history"][0]["game"], 1);
  EXPECT_EQ(report["history"][1]["trend"], report["accuracy"]);
  EXPECT_EQ(report.at("level"), nullptr) << "two moves are too few";
  ASSERT_EQ(report.at("worst").size(), 1);
  EXPECT_EQ(report["worst"][0]["position"], kRace);
  EXPECT_EQ(report["worst"][0]["reason"], "misses-row");
}

TEST_F(ManyGames, WithNoPlayerEveryoneHasARowAndNamesStayText) {
  const Finished run = analyze({games + "/a", games + "/b", games + "/c", "--html", folder / "page.html"});
  EXPECT_THAT(run.output, ContainsPattern("Cy +2 +0 +0 +1 +1 "));
  EXPECT_THAT(run.output, HasSubstr(kRace));
  const std::string page = read_file(folder / "page.html");
  for (const char* wanted : {"&lt;b&gt;Bob", "<polyline", "by phase", "id=\"worst-1\""})
    EXPECT_THAT(page, HasSubstr(wanted));
  for (const char* unwanted : {"<b>Bob", "<script", "http"}) EXPECT_THAT(page, Not(HasSubstr(unwanted)));
}

TEST_F(ManyGames, FiltersChooseAndABadGameStopsNoOther) {
  EXPECT_EQ(
      json::parse(analyze({games, "--player", "ann", "--result", "win", "--json"}).output)["games"].size(),
      1);
  EXPECT_EQ(analyze({games, "--player", "nobody"}).status, 1);
  write_file(games + "/a", "f6 f6");
  const Finished run = analyze({games, "--json"});
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(json::parse(run.output)["games"].size(), 2);
}

TEST_F(ManyGames, OnlyWhatIsMissingIsReviewed) {
  const Finished first = analyze({games + "/a", games + "/b", "--json"});
  EXPECT_THAT(first.errors, Not(HasSubstr("already")));
  EXPECT_EQ(analyze({games + "/a", games + "/b", "--json"}).output, first.output);
  EXPECT_THAT(analyze({games}).errors, HasSubstr("already reviewed: 2 of 3"));
  EXPECT_THAT(analyze({games, "--nodes", "301"}).errors, Not(HasSubstr("already")));
  EXPECT_THAT(analyze({games, "--opening", "1"}).errors, Not(HasSubstr("already")));

  for (const auto& file : std::filesystem::directory_iterator(cache))
    write_file(file.path(), replaced(read_file(file.path()), "\"best_value\":1.0", "\"best_value\":0.0"));
  const Finished again = analyze({games + "/a", games + "/b", "--json"});
  EXPECT_THAT(again.errors, Not(HasSubstr("already")));
  EXPECT_EQ(again.output, first.output);
}

TEST_F(ManyGames, AKeptReviewWithNoGradesIsMadeAgainForALevel) {
  const Finished alone = analyze({games + "/a", "--json"});
  EXPECT_THAT(analyze({games + "/a", "--all", "--json"}).output, HasSubstr("\"grades\""));
  EXPECT_EQ(analyze({games + "/a", "--json"}).output, alone.output);
}

TEST_F(ManyGames, APlayerHasEverySideThatBearsTheNameInAnyCase) {
  write_file(games + "/d", race("Émile", "émile", "2026.03.04", kMissed));
  const json report = json::parse(analyze({games, "--player", "éMILE", "--json"}).output);
  ASSERT_EQ(report.at("players").size(), 1);
  EXPECT_EQ(report["players"][0]["turns"], 2);
  EXPECT_EQ(report["history"][1]["side"], "black");
}

TEST_F(ManyGames, OneDaysGamesAreInTheOrderOfTheirTimes) {
  const auto at = [](const std::string& time) {
    return replaced(sample("boardspace.sgf"), "SU[", "DT[Thu Mar 19 " + time + " PDT 2026]SU[");
  };
  write_file(folder / "a.sgf", at("21:00:00"));
  write_file(folder / "b.sgf", at("09:00:00"));
  const json report =
      json::parse(analyze({folder / "a.sgf", folder / "b.sgf", "--nodes", "10", "--json"}).output);
  EXPECT_EQ(report.at("history").at(0).at("game"), 1);
}

TEST_F(ManyGames, TheCacheIsPrivateAndLosesOnlyItsOwnIdleFiles) {
  namespace fs = std::filesystem;
  ASSERT_EQ(analyze({games}).status, 0);
  const std::vector<fs::path> reviews(fs::directory_iterator(cache), fs::directory_iterator{});
  ASSERT_EQ(reviews.size(), 3);
  EXPECT_THAT(read_file(reviews[0]), Not(HasSubstr("Bob")));
#ifndef _WIN32
  for (const fs::path& path : {fs::path(cache), reviews[0]})
    EXPECT_EQ(fs::status(path).permissions() & (fs::perms::group_all | fs::perms::others_all),
              fs::perms::none);
#endif
  const auto age = [](const fs::path& path, int days) {
    fs::last_write_time(path, fs::file_time_type::clock::now() - std::chrono::days(days));
  };
  const std::string foreign = cache + "/0123456789abcdef.json";
  const std::string first_format = cache + "/fedcba9876543210.json";
  write_file(foreign, "{}");
  write_file(first_format, read_file(source_path("tests/samples/kept-review-v1.json")));
  for (const auto& file : fs::directory_iterator(cache)) age(file.path(), 1 + ReviewCache::kMostIdleDays);
  EXPECT_THAT(analyze({games + "/a", games + "/b"}).errors, HasSubstr("already reviewed: 2 of 2"));
  EXPECT_EQ(std::ranges::count_if(reviews, [](const fs::path& path) { return fs::exists(path); }), 2);
  EXPECT_FALSE(fs::exists(first_format));

  // With too little room, the one that was used last stays.
  std::vector<fs::path> left = reviews;
  std::erase_if(left, [](const fs::path& path) { return !fs::exists(path); });
  age(left.at(0), 1);
  age(left.at(1), 2);
  ReviewCache::open(cache, {}).or_throw().prune(fs::file_size(left[0]));
  EXPECT_TRUE(fs::exists(left[0]));
  EXPECT_FALSE(fs::exists(left[1]));
  EXPECT_TRUE(fs::exists(foreign));
}

TEST_F(ManyGames, AReviewReadsBackFromItsJsonUnchanged) {
  const Record record = record_in(sample("game.actions"));
  const nlohmann::ordered_json written =
      review_json(record, review_game(record.game, {.nodes = 200, .is_graded = true}, 4).or_throw());
  const nlohmann::ordered_json read = nlohmann::ordered_json::parse(json_text(written));
  EXPECT_EQ(review_json(record, review_from_json(record.game, read).or_throw()), written);
  EXPECT_FALSE(review_from_json(record_in(kOpening).game, read));
}

TEST_F(ManyGames, AKeptReviewOfTheFirstFormatIsRead) {
  const nlohmann::ordered_json kept =
      nlohmann::ordered_json::parse(read_file(source_path("tests/samples/kept-review-v1.json")));
  const Review review =
      review_from_json(record_in(race("", "", "", kMissed)).game, kept.at("review")).or_throw();
  EXPECT_EQ(review.turns.at(0).mark, Mark::kMissedWin);
  EXPECT_EQ(review.turns.at(0).played.verdict, Proven::kLoss);
}

TEST_F(ManyGames, ATournamentsOpeningIsNotJudged) {
  StoredGame stored;
  stored.game = random_game(1, {Variant::kBlitz});
  stored.opening_length = 6;
  stored.outcome = stored.game.position().outcome();
  stored.ending = match_ending_of(stored.game.position());
  const json turns =
      json::parse(analyze({"-", "--all", "--json"}, to_stored_line(stored)).output)["games"][0]["turns"];
  EXPECT_EQ(turns.at(5).at("book"), true);
  EXPECT_EQ(turns.at(6).at("book"), false);
}

TEST_F(ManyGames, ABlunderIsReplayedUntilAGoodTurnIsFound) {
  // The lesson's best turn is one of many wins, so at least one of these last two is judged by a search.
  for (const std::string win : {"e5-f5;xe1-e5xa2", "E5-E6;xe1-e5xa3"}) {
    const Finished run =
        analyze({games, "--player", "ann", "--learn"}, "a2-b2\r\n\na3-b3\na2-a3\nhint\n" + win + '\n');
    EXPECT_EQ(run.status, 0);
    for (const char* wanted : {"1 of 1: Ann vs <b>Bob, turn 1", "what was played in the game",
                               "That lets a win go. It misses a row", "'a2-a3' cannot be played",
                               "Move the ring on e5", "White wins in 3 actions", "a good turn in 1 of 1"}) {
      EXPECT_THAT(run.output, HasSubstr(wanted));
    }
  }
  EXPECT_THAT(analyze({games, "--learn"}, "answer\n").output, HasSubstr("a good turn in 0 of 2"));
  EXPECT_THAT(analyze({games + "/b", "--learn"}).output, HasSubstr("no blunder"));
  EXPECT_EQ(analyze({"-", "--learn"}).status, 2);
}

}  // namespace
}  // namespace ringside::test
