// What a tournament's figures rest on, and how its games are named.
#include "match/report.h"
#include "match/standings.h"
#include "records/reader.h"
#include "tests/match/fixture.h"

namespace ringside::test {
namespace {

// The engine "one" wins each game, by the other's crash after `actions`.
class Duel {
 public:
  Duel& play(std::uint64_t slot, const std::string& actions) {
    const bool one_is_white = slot % 2 == 1;
    standings
        .add({.slot = slot,
              .names = {{one_is_white ? "one" : "two", one_is_white ? "two" : "one"}},
              .game = read_records(actions).front()->game,
              .outcome = one_is_white ? Outcome::kWhiteWins : Outcome::kBlackWins,
              .ending = MatchEnding::kCrash})
        .or_throw();
    return *this;
  }
  std::uint64_t pairs() const { return pair_count(standings.encounters().front().pairs); }

  Standings standings{
      {.players = parse_players({{"name=one"}, {"name=two"}}, {"cmd=x", "nodes=1"}).or_throw(), .rounds = 9},
      false};
};

TEST(ExactRepeats, OneOfTwoEqualPairsCountsInWhateverOrderTheyEnd) {
  std::array<std::uint64_t, 4> slots = {1, 2, 3, 4};
  do {
    Duel duel;
    for (const std::uint64_t slot : slots) duel.play(slot, "f6 e5");
    EXPECT_EQ(duel.pairs(), 1);
    EXPECT_EQ(duel.standings.exact_repeats().games(), 2);
  } while (std::ranges::next_permutation(slots).found);
}

TEST(ExactRepeats, OneRepeatedGameLeavesOutItsPair) {
  Duel duel;
  duel.play(1, "f6 e5").play(2, "f6 e6").play(3, "f6 e5").play(4, "f6 e7").play(5, "f6 e6").play(6, "f6 e5");
  EXPECT_EQ(duel.pairs(), 2);
  EXPECT_THAT(text_report(duel.standings),
              HasSubstr("1 game is an exact repeat of another, so 1 pair is left out"));
}

TEST_F(MatchTest, NoVerdictOrIntervalRestsOnRepeats) {
  write_file(folder / "book", "f6 e5\nf6 d4\ng7 c3\n");
  const Words settings =
      our_engine("ours") + mock("mock") +
      Words{"--each", "depth=1", "--book", folder / "book", "--sprt", "elo0=0", "elo1=200"};
  play(settings, 3);
  const nlohmann::json once = report();
  EXPECT_THAT(play(settings, 10).output, HasSubstr("14 games are exact repeats"));
  const nlohmann::json often = report();
  EXPECT_EQ(often["games"], 20);
  EXPECT_EQ(often["exact_repeats"], 14);
  EXPECT_EQ(often["pairs_left_out"], 7);
  EXPECT_EQ(often["sprt"]["verdict"], "none");
  for (const char* figure : {"pentanomial", "elo_interval", "nelo_interval", "los", "sprt"})
    EXPECT_EQ(often[figure], once[figure]) << figure;
  EXPECT_EQ(often["engines"][0]["rating_interval"], once["engines"][0]["rating_interval"]);
}

TEST_F(MatchTest, AReportJudgesStoredGamesByAnyTest) {
  play(mock("good") + mock("bad", "illegal") + Words{"--each", "nodes=1"}, 10);
  const std::string manifest = read_file(folder / "out/tournament.json");
  const auto verdict = [&](const std::string& elo1) {
    return nlohmann::json::parse(run_ringside({"report", folder / "out", "--json", "--sprt", "elo0=0", elo1})
                                     .output)["sprt"]["verdict"];
  };
  EXPECT_EQ(verdict("elo1=200"), "H1");
  EXPECT_EQ(verdict("elo1=2"), "none");
  EXPECT_EQ(read_file(folder / "out/tournament.json"), manifest);
  EXPECT_EQ(run_ringside({"report", folder / "out", "--sprt", "elo0=0"}).status, 2);
  play(two_mocks() + mock("three"), 1, "many");
  EXPECT_THAT(run_ringside({"report", folder / "many", "--sprt", "elo0=0", "elo1=5"}).errors,
              HasSubstr("exactly two"));
}

TEST_F(MatchTest, AGameIsNumberedByItsPlaceInTheFolder) {
  const Words engines = mock("bad", "illegal " + traces()) + mock("good") + Words{"--each", "nodes=1"};
  play(engines, 2);
  // The forfeit of the first slot is played again, and so ends last.
  const std::string text = read_file(games_file());
  write_file(games_file(), text.substr(text.find('\n') + 1));
  std::filesystem::remove(traces());
  const Finished finished = play(engines + Words{"--log", folder / "log"}, 2);
  EXPECT_THAT(finished.errors, HasSubstr("game 4: bad forfeits"));
  EXPECT_THAT(finished.output, HasSubstr("game 4: bad forfeits"));
  EXPECT_THAT(read_file(folder / "log"), HasSubstr(" 1 - = stored as game 4\n"));
  EXPECT_THAT(run_ringside({"report", folder / "out"}).output, HasSubstr("game 4: bad forfeits"));
  EXPECT_THAT(run_ringside({"report", folder / "out", folder / "out"}).output,
              HasSubstr("game 4 of " + folder / "out" + ": bad"));
  const Finished review = run_ringside({"analyze", folder / "out", "--game", "4", "--nodes", "1", "--json"});
  EXPECT_EQ(nlohmann::json::parse(review.output)["turns"].size(), games().at(0).game.actions().size());
}

TEST_F(MatchTest, EachActionsScoreDepthAndTimeAreStored) {
  play(mock("talker", "scores") + mock("quiet", "no-info") + Words{"--each", "nodes=1"}, 1);
  for (const StoredGame& stored : games()) {
    ASSERT_EQ(stored.notes.size(), stored.game.actions().size());
    Position position;
    for (std::size_t index = 0; index < stored.notes.size(); ++index) {
      const ActionNote& note = stored.notes[index];
      const bool is_chosen = index >= stored.opening_length;
      const bool has_talked = is_chosen && stored.names[position.actor()] == "talker";
      EXPECT_EQ(note.time.has_value(), is_chosen);
      EXPECT_EQ(note.depth, has_talked ? std::optional(7) : std::nullopt);
      EXPECT_EQ(note.score, !has_talked                        ? ""
                            : position.actor() == Side::kWhite ? "mate -3"
                                                               : "cp 12 lowerbound");
      position.play(stored.game.actions()[index]);
    }
    std::chrono::microseconds total{0};
    for (const ActionNote& note : stored.notes) total += note.time.value_or(std::chrono::microseconds{0});
    EXPECT_NEAR(total.count() / 1000.0,
                (stored.time_used[Side::kWhite] + stored.time_used[Side::kBlack]).count(), 1.1);
  }
}

TEST_F(MatchTest, ACrashedEnginesLastLinesAreStored) {
  play(mock("bad", "long-crash") + mock("good") + Words{"--each", "nodes=1"}, 1);
  const Words lines = games().at(0).last_errors;
  ASSERT_EQ(lines.size(), 20);
  EXPECT_EQ(lines.front(), "frame 4982");
  EXPECT_EQ(lines[18], "frame 5000");
  // 300 replacement characters.
  EXPECT_EQ(lines.back().size(), 900);
}

}  // namespace
}  // namespace ringside::test
