#include "engine/support/random.h"
#include "match/runner.h"
#include "match/statistics/ladder.h"
#include "tests/helpers/patterns.h"
#include "tests/match/fixture.h"

namespace ringside::test {
namespace {

std::vector<int> level_elo() { return {kLevelElo.begin(), kLevelElo.end()}; }

// Each round against the level that seems nearest, as the runner chooses.
LadderRating simulate(const std::vector<int>& ladder, double elo, int rounds, Random& random) {
  std::vector<Encounter> encounters(ladder.size());
  for (int round = 0; round < rounds; ++round) {
    const std::size_t level = rate_on_ladder(ladder, encounters).nearest;
    const auto half_points = [&] { return random.fraction() < score_of_elo(elo - ladder[level]) ? 2 : 0; };
    ++encounters[level].pairs[half_points() + half_points()];
  }
  return rate_on_ladder(ladder, encounters);
}

TEST(Ladder, IntervalsCoverTheTruthAndAreNoWiderThanNeedBe) {
  constexpr int kTrials = 100;
  const std::vector<int> ladder = {0, 150, 300, 450, 600};
  Random random(1);
  int covered = 0;
  double margins = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    const double truth = 600 * random.fraction();
    const Interval elo = simulate(ladder, truth, 10, random).elo;
    if (elo.low <= truth && truth <= elo.high) ++covered;
    margins += elo.margin();
  }
  EXPECT_GE(covered, 90);
  // Twenty even games give 152, and the ladder's error adds about 10.
  EXPECT_NEAR(margins / kTrials, 180, 20);
}

TEST(Ladder, IntervalsAllowForTheErrorOfItsSteps) {
  constexpr int kTrials = 200;
  constexpr std::size_t kLevel = 13;
  const std::vector<int> ladder = level_elo();
  // So many even games that they alone would leave an error of 5 Elo.
  std::vector<Encounter> encounters(ladder.size());
  encounters[kLevel].pairs = {2500, 0, 5000, 0, 2500};
  const Interval elo = rate_on_ladder(ladder, encounters).elo;
  Random random(1);
  int covered = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    // Each step up to that level was measured to within 40, and an even spread of 35.4 either way has that
    // error.
    double truth = ladder[kLevel];
    for (std::size_t step = 0; step < kLevel; ++step) truth += 35.4 * (2 * random.fraction() - 1);
    if (elo.low <= truth && truth <= elo.high) ++covered;
  }
  EXPECT_NEAR(covered, 0.95 * kTrials, 0.04 * kTrials);
}

TEST(Ladder, APlayerOffEitherEndIsToldSo) {
  const std::vector<int> ladder = level_elo();
  Random random(1);
  const LadderRating weak = simulate(ladder, -5000, 15, random);
  EXPECT_EQ(weak.nearest, 0);
  EXPECT_EQ(weak.beyond, Beyond::kBelow);
  const LadderRating strong = simulate(ladder, 9000, 15, random);
  EXPECT_EQ(strong.nearest, 18);
  EXPECT_EQ(strong.beyond, Beyond::kAbove);
  EXPECT_LE(strong.elo.value, ladder.back() + kLadderReach);
  EXPECT_EQ(simulate(ladder, ladder[9], 15, random).beyond, Beyond::kNeither);
}

TEST_F(MatchTest, AnEngineThatBeatsEveryLevelClimbsToTheTop) {
  const std::string mock = "cmd=" + mock_path();
  Tournament tournament{
      .players = parse_players({{"args="}, {}, {}, {}}, {mock, "nodes=1", "args=illegal"}).or_throw(),
      .rounds = 8,
      .gauntlet = true,
      .ladder = {0, 100, 200}};
  std::ifstream file(folder / "short-book");
  TournamentFolder played(folder / "out", {tournament});
  run_tournament(played, read_book(file, "book", {}).or_throw(), {}, Interruption());
  const nlohmann::json result = report();
  EXPECT_EQ(result["level"], 3);
  EXPECT_EQ(result["beyond"], "above");
  EXPECT_EQ(result["pairings"].back()["wins"], 14);
  EXPECT_THAT(run_ringside({"report", folder / "out"}).output,
              ContainsPattern("Level +above 3\nElo +at least "));
}

class Rate : public MatchTest {
 protected:
  Finished rate(const Words& engine, int rounds) const {
    return run_ringside(Words{"rate", "--json", "--out", folder / "out", "--book", folder / "short-book",
                              "--rounds", std::to_string(rounds)} +
                        engine);
  }
};

TEST_F(Rate, ASlowBasicBotWalksDownTheLevelsAndResumes) {
  const Words bot = mock("mine", "basic");
  ASSERT_EQ(rate(bot, 2).status, 0);
  const std::string text = read_file(games_file());
  write_file(games_file(), text.substr(0, text.size() - 10));
  EXPECT_EQ(report()["missing"], 1);

  const Finished finished = rate(bot, 8);
  ASSERT_EQ(finished.status, 0) << finished.errors;
  const nlohmann::json result = nlohmann::json::parse(finished.output);
  EXPECT_EQ(result, report());
  EXPECT_EQ(result["games"], 16);
  EXPECT_EQ(result["missing"], 0);
  EXPECT_EQ(result["engines"][0]["forfeits"], 0);
  // It plays at random, which is about 500 Elo below the first level.
  EXPECT_LE(result["level"], 3);
  EXPECT_LT(result["elo_interval"][0], result["elo"]);
  EXPECT_LT(result["elo"], result["elo_interval"][1]);
  const std::vector<StoredGame> all = games();
  for (std::size_t game = 0; game < all.size(); game += 2)
    EXPECT_EQ(all[game].names[Side::kBlack], all[game + 1].names[Side::kWhite]);
}

TEST_F(Rate, ARatingKeepsTheScaleThatItBeganWith) {
  ASSERT_EQ(rate(mock("mine"), 1).status, 0);
  const std::filesystem::path path = folder / "out/tournament.json";
  nlohmann::json manifest = nlohmann::json::parse(read_file(path));
  manifest["ladder"].back() = level_elo().back() + 1;
  write_file(path, manifest.dump());

  const Finished finished = rate(mock("mine"), 2);
  ASSERT_EQ(finished.status, 0) << finished.errors;
  EXPECT_EQ(games().size(), 4);
  EXPECT_EQ(nlohmann::json::parse(read_file(path))["ladder"], manifest["ladder"]);
}

TEST_F(Rate, GoesOnAfterRingsideHasMovedOrChanged) {
  ASSERT_EQ(rate(mock("mine", "illegal " + traces()), 1).status, 0);
  const std::string path = folder / "out/tournament.json";
  const auto was_played_by = [&](const std::string& program, const std::optional<std::string>& digest) {
    nlohmann::json manifest = nlohmann::json::parse(read_file(path));
    for (nlohmann::json& engine : manifest["engines"]) {
      if (engine["name"] == "mine") continue;
      nlohmann::json& files = manifest["digests"][engine["name"].get<std::string>()];
      files = {{program, digest.value_or(files.front())}};
      engine["cmd"] = program;
    }
    write_file(path, manifest.dump());
  };
  was_played_by("/gone/ringside", std::nullopt);
  EXPECT_EQ(rate(mock("mine", "illegal " + traces()), 2).status, 0);
  EXPECT_THAT(report()["changes"], ElementsAre());
  was_played_by("/gone/older", "0123");
  const Finished finished = run_ringside({"rate", "--out", folder / "out", "--rounds", "3"});
  EXPECT_THAT(finished.output, HasSubstr("which plays the levels, has changed since game 4"))
      << finished.errors;
  EXPECT_EQ(games().size(), 6);
}

TEST_F(Rate, ABrokenBotGetsACauseAndNoLevel) {
  const Finished dead = rate(mock("mine", "exit-at-start"), 1);
  EXPECT_EQ(dead.status, 1);
  EXPECT_THAT(dead.errors, HasSubstr("engine 'mine' exited with status 2 before sending ugiok"));
  EXPECT_FALSE(std::filesystem::exists(folder / "out"));
  const Finished cheat = rate(mock("mine", "illegal"), 1);
  EXPECT_EQ(cheat.status, 1);
  EXPECT_THAT(cheat.errors, HasSubstr("forfeited every game"));
  EXPECT_EQ(cheat.output, "");
}

}  // namespace
}  // namespace ringside::test
