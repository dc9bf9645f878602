// What a tournament's figures rest on, and how its games are named.
#include "engine/rules/playout.h"
#include "match/folder.h"
#include "match/report.h"
#include "match/standings.h"
#include "tests/match/fixture.h"

namespace ringside::test {
namespace {

// Two engines on a small book. They play the same game from an opening again, unless one varies or crashes.
struct SimulatedEngines {
  std::uint32_t openings = 10;
  double variety = 0;  // the chance that a game is a new one
  double crashes = 0;  // the chance that the first engine forfeits a game at once

  // The first engine scores half in the games that are played out.
  double truth() const { return elo_of_score((1 - crashes) / 2); }

  // Until `is_enough` holds.
  Encounter play(Random& random, const std::function<bool(const Encounter&)>& is_enough) const {
    const std::uint64_t engines = random.next();
    Encounter encounter;
    RepeatWeight repeats;
    for (std::uint64_t round = 0; !is_enough(encounter); ++round) {
      std::array<std::uint64_t, 2> games{};
      int half_points = 0;
      for (const std::uint64_t colour : {0, 1}) {
        const std::uint64_t usual = Random::scramble(engines + 2 * (round % openings) + colour);
        games[colour] = random.fraction() < variety ? random.next() : usual;
        if (random.fraction() < crashes) games[colour] = 2 * colour;
        half_points += 2 * static_cast<int>(games[colour] % 2);
      }
      repeats.add(round % openings, games, half_points);
      ++encounter.pairs[half_points];
      encounter.weight = repeats.weight();
    }
    return encounter;
  }
};

TEST(Repeats, IntervalsHoldTheTruthHoweverEnginesRepeatOrCrash) {
  constexpr int kRuns = 300;
  Random random(1);
  for (const SimulatedEngines& engines :
       {SimulatedEngines{20, 0, 0}, {20, 0.1, 0}, {10, 0.5, 0}, {10, 1, 0.5}, {20, 0, 0.3}, {1, 1, 0.5}}) {
    int covered = 0;
    double score = 0;
    for (int run = 0; run < kRuns; ++run) {
      const Encounter played =
          engines.play(random, [](const Encounter& so_far) { return pair_count(so_far.pairs) == 60; });
      const Interval elo = estimate_elo(played.pairs, played.weight).elo;
      if (elo.low <= engines.truth() && engines.truth() <= elo.high) ++covered;
      score += score_of_elo(elo.value) / kRuns;
    }
    SCOPED_TRACE(::testing::Message()
                 << engines.openings << ' ' << engines.variety << ' ' << engines.crashes);
    EXPECT_GE(covered, 0.92 * kRuns);
    EXPECT_NEAR(score, score_of_elo(engines.truth()), 0.015);
  }
}

TEST(Repeats, AnSprtNeitherErrsOnThemNorStallsOnCrashes) {
  constexpr int kRuns = 40;
  const Sprt sprt{0, 100};
  Random random(2);
  const auto count = [&](const SimulatedEngines& engines, SprtVerdict wanted) {
    const auto has_ended = [&](const Encounter& so_far) {
      return pair_count(so_far.pairs) == 60 ||
             sprt.verdict(so_far.pairs, so_far.weight) != SprtVerdict::kNone;
    };
    int found = 0;
    for (int run = 0; run < kRuns; ++run) {
      const Encounter played = engines.play(random, has_ended);
      if (sprt.verdict(played.pairs, played.weight) == wanted) ++found;
    }
    return found;
  };
  EXPECT_LE(count({5, 0, 0}, SprtVerdict::kH1), 2);
  EXPECT_LE(count({10, 0.2, 0}, SprtVerdict::kH1), 2);
  EXPECT_EQ(count({1, 1, 0.5}, SprtVerdict::kH0), kRuns);
  EXPECT_EQ(count({10, 1, 0.5}, SprtVerdict::kH0), kRuns);
}

TEST(Repeats, ForfeitsOnTheFirstActionStayInTheEstimate) {
  constexpr std::uint64_t kRounds = 40;
  const std::vector<Words> bots = {{"name=one"}, {"name=two"}};
  Standings standings(
      {.players = parse_players(bots, {"cmd=x", "proto=col333", "tc=1+0"}).or_throw(), .rounds = kRounds},
      false);
  Random random(3);
  // "one" crashes at once in two games of three, and wins the rest.
  for (std::uint64_t slot = 0; slot < 2 * kRounds; ++slot) {
    const Side side = slot % 2 == 0 ? Side::kWhite : Side::kBlack;
    StoredGame stored{.slot = slot + 1,
                      .outcome = win_for(slot % 3 == 0 ? side : opponent(side)),
                      .ending = MatchEnding::kCrash};
    stored.names[side] = "one";
    stored.names[opponent(side)] = "two";
    while (slot % 3 == 0 && stored.game.actions().size() < 4)
      stored.game.play(random_action(stored.game.position(), random)).or_throw();
    standings.add(stored).or_throw();
  }
  const nlohmann::json result = nlohmann::json::parse(json_report(standings));
  EXPECT_EQ(result["pentanomial"], nlohmann::json({13, 0, 27, 0, 0}));
  EXPECT_NEAR(result["elo"].get<double>(), elo_of_score(27.0 / 80), 1);
  EXPECT_LT(result["elo_interval"][1], 0);
}

TEST_F(MatchTest, NoVerdictOrIntervalRestsOnRepeats) {
  write_file(folder / "book", "f6 e5\nf6 d4\ng7 c3\n");
  const Words settings =
      our_engine("ours") + mock("mock") +
      Words{"--each", "depth=1", "--book", folder / "book", "--sprt", "elo0=0", "elo1=200"};
  play(settings, 3);
  const nlohmann::json once = report();
  EXPECT_THAT(play(settings, 9).output, HasSubstr("12 games are exact repeats"));
  const nlohmann::json often = report();
  EXPECT_EQ(often["games"], 18);
  EXPECT_EQ(often["exact_repeats"], 12);
  EXPECT_EQ(often["pairs_left_out"], 6);
  EXPECT_EQ(often["sprt"]["verdict"], "none");
  for (const char* figure :
       {"/elo", "/elo_interval/0", "/los", "/sprt/llr", "/engines/0/rating_interval/0"}) {
    const nlohmann::json::json_pointer place(figure);
    EXPECT_NEAR(often[place].get<double>(), once[place].get<double>(), 0.01) << figure;
  }
  // The page plots what the evidence was worth at the time.
  const std::vector<Encounter> history = merge_folders({folder / "out"}, {}).history();
  EXPECT_EQ(history.at(2).weight, 1);
  EXPECT_NEAR(history.at(8).weight, 1.0 / 3, 1e-9);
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
