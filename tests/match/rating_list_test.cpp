#include "match/rating_list.h"

#include <fmt/format.h>

#include <map>

#include "engine/support/random.h"
#include "tests/helpers/games.h"
#include "tests/match/fixture.h"

namespace ringside::test {
namespace {

// The games of one file of records. One with no actions was resigned at once.
class ClubGames {
 public:
  explicit ClubGames(RatingOptions options = {}) : pool_(std::move(options)) {}

  void add(const std::string& white, const std::string& black, Outcome outcome, const Game& game = {}) {
    FoundGame found{
        .record = {.game = game, .declared_outcome = outcome}, .source = "club", .number = ++count_};
    found.record.names[Side::kWhite] = white;
    found.record.names[Side::kBlack] = black;
    pool_.add(found);
  }
  RatingList rate() const { return pool_.rate(); }

 private:
  RatingPool pool_;
  std::uint64_t count_ = 0;
};

TEST(RatingList, IntervalsAndChancesHoldForUnevenPairings) {
  constexpr int kRuns = 25;
  constexpr std::uint32_t kPlayers = 30;
  constexpr double kAdvantage = 60;
  const auto truth = [](const std::string& name) { return 1000 + 30 * std::stod(name); };
  Random random(5);
  int covered = 0;
  int advantages_covered = 0;
  double claimed = 0;
  int rightly_ordered = 0;
  for (int run = 0; run < kRuns; ++run) {
    ClubGames club({.anchors = {{"0", truth("0")}, {"15", truth("15")}, {"29", truth("29")}}});
    for (int game = 0; game < 600; ++game) {
      // Some play far more than others, and more often with White.
      const std::string white = std::to_string(random.below(1 + random.below(kPlayers)));
      const std::string black = std::to_string(random.below(kPlayers));
      const bool white_wins = random.fraction() < score_of_elo(truth(white) - truth(black) + kAdvantage);
      club.add(white, black, white_wins ? Outcome::kWhiteWins : Outcome::kBlackWins);
    }
    const RatingGroup group = club.rate().groups.at(0);
    ASSERT_EQ(group.players.size(), kPlayers);
    advantages_covered += group.white_advantage.low <= kAdvantage && kAdvantage <= group.white_advantage.high;
    for (std::size_t place = 0; place < kPlayers; ++place) {
      const RatedPlayer& player = group.players[place];
      covered +=
          !player.is_anchor && player.elo.low <= truth(player.name) && truth(player.name) <= player.elo.high;
      if (!player.superiority) continue;
      claimed += *player.superiority;
      rightly_ordered += truth(player.name) > truth(group.players[place + 1].name);
    }
  }
  EXPECT_NEAR(covered / (kRuns * (kPlayers - 3.0)), 0.95, 0.03);
  EXPECT_GE(advantages_covered, kRuns - 4);
  EXPECT_NEAR(rightly_ordered / claimed, 1, 0.1);
}

TEST(RatingList, GroupsThatNeverMetAreApartAndOddGamesAreCounted) {
  ClubGames club;
  club.add("Émile", "Ann", Outcome::kWhiteWins);
  club.add("Bob", "émile", Outcome::kDraw);
  club.add("Yuki", "Zoe", Outcome::kBlackWins);
  club.add("Ann", "Zoe", Outcome::kNone);
  club.add("Ann", "", Outcome::kDraw);
  club.add("Lee", "lee", Outcome::kDraw);
  const RatingList list = club.rate();
  ASSERT_EQ(list.groups.size(), 2U);
  EXPECT_EQ(list.groups[0].players.size(), 3U);
  EXPECT_EQ(list.groups[1].players.at(0).name, "Zoe");
  EXPECT_FALSE(list.groups[0].players.back().superiority);
  EXPECT_THAT(list.remarks,
              ElementsAre(HasSubstr("no name"), HasSubstr("no result"), HasSubstr("both sides")));
  EXPECT_THAT(rating_list_text(list), HasSubstr("Group 2, which never met"));
}

TEST(RatingList, RepeatsCountInTheScoreButAreNoEvidence) {
  const auto margin_after = [](int copies) {
    ClubGames club;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
      const Game game = random_game(seed);
      for (int copy = 0; copy < copies; ++copy)
        club.add(seed % 2 == 0 ? "a" : "b", seed % 2 == 0 ? "b" : "a", Outcome::kNone, game);
    }
    const RatingList list = club.rate();
    EXPECT_EQ(list.games, 20U * copies);
    return list.groups.at(0).players.at(0).elo.margin();
  };
  EXPECT_NEAR(margin_after(5), margin_after(1), 0.01);
}

class RatingsCommand : public MatchTest {
 protected:
  nlohmann::json rate(const Words& sources, const Words& flags = {}) const {
    Words arguments{"ratings", "--json"};
    arguments = arguments + flags;
    for (const std::string& source : sources) arguments.push_back(folder / source);
    const Finished finished = run_ringside(arguments);
    EXPECT_EQ(finished.status, 0) << finished.errors;
    return nlohmann::json::parse(finished.output);
  }

  static std::map<std::string, double> elos_in(const nlohmann::json& list) {
    std::map<std::string, double> elos;
    for (const auto& player : list["players"]) elos[player["name"]] = player["elo"];
    return elos;
  }
};

TEST_F(RatingsCommand, AGameInTwoSourcesCountsOnce) {
  play(two_mocks() + mock("three", "crash"), 2);
  std::filesystem::copy(folder / "out", folder / "copy");
  for (const std::string format : {"official", "sgf"})
    write_file(folder / format, run_ringside({"convert", folder / "out", "--to", format}).output);
  const nlohmann::json alone = rate({"out"});
  const nlohmann::json all = rate({"sgf", "out", "out", "copy/games.jsonl", "official"});
  EXPECT_EQ(alone["games"], 12);
  EXPECT_EQ(all["duplicates"], 48);
  EXPECT_EQ(all["players"], alone["players"]);
  EXPECT_EQ(rate({"official", "sgf"})["games"], 12);
}

TEST_F(RatingsCommand, TwoTournamentsKeepTheGamesThatHappenToBeAlike) {
  play(two_mocks(), 2);
  std::filesystem::copy(folder / "out", folder / "other");
  std::vector<StoredGame> stored = games();
  stored[0].game.keep_first(stored[0].opening_length);
  stored[0].notes.clear();
  stored[0].outcome = Outcome::kBlackWins;
  stored[0].ending = MatchEnding::kCrash;
  std::string lines;
  for (const StoredGame& game : stored) lines += to_stored_line(game);
  write_file(games_file("other"), lines);
  EXPECT_EQ(rate({"out", "other"})["games"], 8);
}

TEST_F(RatingsCommand, RecordsThatAreAlikeAreCopiesUnlessTheyWerePlayedAtOtherTimes) {
  const auto put = [&](const std::string& file, const std::string& tags, const std::string& turns) {
    write_file(folder / file, "[White \"a\"]\n[Black \"b\"]\n[Result \"1-0\"]\n" + tags + '\n' + turns);
  };
  const std::string day = "[Date \"2026.03.01\"]\n";
  put("walkover-1", day + "[Round \"1\"]", "");
  put("walkover-2", day + "[Round \"2\"]", "");
  put("walkover", "", "");
  EXPECT_EQ(rate({"walkover", "walkover-1", "walkover-2", "walkover-2"})["games"], 2);

  const std::string turns = "f6 e5 g7 e6 f5 g6 d4 h8 f7 e4 d4-d5 e4-e3 d5-d6 e3-e2 d6-d7 e2-e1\n";
  put("morning", day + "[Time \"09:00:00\"]", turns);
  put("evening", day + "[Time \"21:00:00\"]", turns);
  put("retyped", "[Date \"2026\"]\n[Round \"final\"]", turns);
  put("undated", "", turns);
  EXPECT_EQ(rate({"retyped", "undated"})["games"], 1);
  EXPECT_EQ(rate({"retyped", "morning", "evening", "evening"})["games"], 2);
}

TEST_F(RatingsCommand, TwoProgramsUnderOneNameAreToldApart) {
  play(two_mocks(), 1, "old");
  play(mock("one") + mock("two", "scores") + Words{"--each", "nodes=1"}, 1, "new");
  using testing::Key;
  EXPECT_THAT(elos_in(rate({"old", "new"})), ElementsAre(Key("one"), Key("two (" + folder / "new" + ")"),
                                                         Key("two (" + folder / "old" + ")")));
  EXPECT_THAT(elos_in(rate({"old", "new"}, {"--merge", "two"})), ElementsAre(Key("one"), Key("two")));
}

TEST_F(RatingsCommand, LevelsOrAnchorsFixTheScale) {
  play(mock("bot") + our_engine("third") + Words{"option.Level=3"} + our_engine("starved") +
           Words{"option.Level=12", "--each", "nodes=1"},
       1);
  const nlohmann::json list = rate({"out"});
  EXPECT_EQ(elos_in(list)["third"], kLevelElo[2]);
  EXPECT_EQ(
      std::ranges::count_if(list["players"], [](const auto& player) { return player["anchor"] == true; }), 1);

  std::map<std::string, double> anchored = elos_in(rate({"out"}, {"--anchor", "bot=1500"}));
  EXPECT_EQ(anchored["bot"], 1500);
  EXPECT_NEAR(anchored["third"] - 1500, kLevelElo[2] - elos_in(list)["bot"], 0.5);

  EXPECT_THAT(run_ringside({"ratings", folder / "out", "--anchor", "nobody=0"}).errors,
              HasSubstr("no player is called 'nobody'"));
  EXPECT_EQ(run_ringside({"ratings", folder / "out", "--anchor", "bot"}).status, 2);
}

TEST_F(RatingsCommand, APersonOnTheBoardAndARatedBotMeetThroughALevel) {
  play(mock("bot") + our_engine("level 3") + Words{"option.Level=3", "--each", "nodes=1"}, 1);
  write_file(folder / "board", "[White \"Ann\"]\n[Black \"Ringside level 3\"]\n[Result \"1-0\"]\n1.e5\n");
  EXPECT_EQ(elos_in(rate({"board"}))["Ringside level 3"], kLevelElo[2]);
  const nlohmann::json list = rate({"board", "out"});
  EXPECT_EQ(list["groups"].size(), 1U);
  EXPECT_EQ(list["players"].size(), 3U);
}

TEST_F(RatingsCommand, ABadGameIsNamedAndThePageKeepsNamesAsText) {
  write_file(folder / "club",
             "[White \"<script>\"]\n[Black \"b\"]\n[Result \"1-0\"]\n1.e5\n\n[White \"b\"]\n1.e5 2.e5\n");
  const Finished finished =
      run_ringside({"ratings", folder / "club", "--html", folder / "page", "--title", "<Club>"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.errors, HasSubstr("club:7"));
  const std::string page = read_file(folder / "page");
  for (const char* wanted : {"&lt;script&gt;", "<h1>&lt;Club&gt;", "<svg"})
    EXPECT_THAT(page, HasSubstr(wanted));
  for (const char* unwanted : {"<script", "http", "nan", "inf"}) EXPECT_THAT(page, Not(HasSubstr(unwanted)));
  write_file(folder / "notes", "mine");
  EXPECT_EQ(run_ringside({"ratings", folder / "club", "--html", folder / "notes"}).status, 2);
}

}  // namespace
}  // namespace ringside::test
