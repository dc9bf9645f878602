#include <cmath>
#include <filesystem>

#include "engine/support/random.h"
#include "match/statistics/elo.h"
#include "match/statistics/spsa.h"
#include "match/tuner.h"
#include "tests/match/fixture.h"

namespace ringside::test {
namespace {

TEST(Spsa, FindsTheBestValuesFromEitherSideWithinTheBounds) {
  // The best are 300 and, since -100 is out of bounds, 0. A value that is 500 off costs 400 Elo.
  const auto elo_of = [](const OptionValues& values) {
    return -400 * (std::pow((values[0] - 300) / 500.0, 2) + std::pow((values[1] + 100) / 500.0, 2));
  };
  Random random(1);
  for (const std::int64_t start : {0, 900, 0, 900, 0, 900}) {
    Spsa spsa({{"inner", start, 125, 0, 1000}, {"edge", 900 - start, 125, 0, 1000}}, Spsa::kDefaultRate);
    while (spsa.games() < 2 * kTuningRounds) {
      const Nudges nudges = spsa.nudges(random.next());
      for (const std::int64_t value : {nudges.plus[0], nudges.plus[1], nudges.minus[0], nudges.minus[1]})
        ASSERT_TRUE(value >= 0 && value <= 1000);
      const double chance = score_of_elo(elo_of(nudges.plus) - elo_of(nudges.minus));
      for (int game = 0; game < 2; ++game) spsa.learn(nudges, random.fraction() < chance ? 1 : -1);
    }
    EXPECT_NEAR(spsa.result()[0], 300, 50);
    EXPECT_NEAR(spsa.result()[1], 0, 50);
  }
}

class Tune : public MatchTest {
 protected:
  Finished tune(const Words& flags, int rounds, const std::string& out = "out") const {
    return run_ringside(Words{"tune", "--out", folder / out, "--book", folder / "short-book", "--rounds",
                              std::to_string(rounds)} +
                        mock("it's me", "tunable") + Words{"nodes=1"} + flags);
  }
};

TEST_F(Tune, FindsAnEnginesBestValueFromBothSides) {
  for (const std::string start : {"5", "60"}) {
    const Finished finished =
        tune({"--option", "aim=" + start + ",15", "--rate", "0.3", "--json"}, 30, start);
    ASSERT_EQ(finished.status, 0) << finished.errors;
    const nlohmann::json result = nlohmann::json::parse(finished.output);
    EXPECT_NEAR(result["options"]["Aim"].get<int>(), 30, 8);
    EXPECT_EQ(result["path"][0]["options"]["Aim"], std::stoi(start));
  }
}

TEST_F(Tune, ResumesWhereverItWasCutAndEndsWithACommandThatRuns) {
  const Words flags{"--option", "Aim", "--json"};
  const std::string whole = tune(flags, 3).output;
  const std::string results = read_file(folder / "out/results.jsonl");
  for (const std::size_t size : {results.find('\n'), results.size() - 9}) {
    write_file(folder / "out/results.jsonl", results.substr(0, size));
    EXPECT_EQ(tune(flags, 3).output, whole);
    EXPECT_EQ(read_file(folder / "out/results.jsonl"), results);
  }
  std::string test = lines_of(tune({"--option", "Aim"}, 3).output).back();
  const std::string rounds = "--rounds 4000";
  test.replace(test.find(rounds), rounds.size(), "--rounds 1");
  const Finished tested =
      Program({"-c", "ringside() { \"$0\" \"$@\"; }; " + test, program_path()}, "sh").finish();
  EXPECT_EQ(tested.status, 0) << tested.errors;
  EXPECT_EQ(report({"out/test-3"})["engines"][0]["name"], "tuned");

  EXPECT_THAT(run_ringside(command(two_mocks(), 1)).errors, HasSubstr("holds a tuner's results"));
  EXPECT_THAT(tune({"--option", "Aim=40"}, 4).errors, HasSubstr("other settings: '/options/0/start'"));
  write_file(folder / "out/results.jsonl", "{}\n" + results);
  EXPECT_THAT(tune(flags, 4).errors, HasSubstr("results.jsonl: line 1 "));
}

TEST_F(Tune, RefusesWhatCannotBeTuned) {
  for (const auto& [option, message] : {std::pair{"Typo", "does not list the option 'Typo'"},
                                        {"Favourite Colour", "declares no whole number as its start"},
                                        {"Aim=101", "cannot be tuned from 101 between 0 and 100"},
                                        {"Aim=,,,200", "from 0 to 100"},
                                        {"Aim=1,2,0,4,5", "is not NAME=START"}})
    EXPECT_THAT(tune({"--option", option}, 1).errors, HasSubstr(message));
  EXPECT_FALSE(std::filesystem::exists(folder / "out"));
}

}  // namespace
}  // namespace ringside::test
