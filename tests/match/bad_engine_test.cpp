#include <csignal>

#include "tests/match/fixture.h"

namespace ringside::test {
namespace {

#ifdef _WIN32
constexpr const char* kCauseOfKilled = "was ended by exception 0xc0000005";
#else
constexpr const char* kCauseOfKilled = "was ended by signal 9";
#endif

struct Fault {
  std::string name;
  Words keys;
  MatchEnding ending;
  std::string cause;
};

void PrintTo(const Fault& fault, std::ostream* stream) {
  *stream << fault.name;
}  // NOLINT: GoogleTest's name

class BadEngine : public MatchTest, public ::testing::WithParamInterface<Fault> {};

TEST_P(BadEngine, LosesOneGameAndIsRestarted) {
  const Fault& fault = GetParam();
  // Under Wine a write still succeeds, so the engine loses on time instead.
  if (fault.name == "close-input") needs_posix("a pipe that tells of its closing");
  const Finished finished = play(
      mock("bad", fault.name + ' ' + traces()) + fault.keys + mock("good") + Words{"--each", "nodes=1"}, 1);
  const std::vector<StoredGame> all = games();
  ASSERT_EQ(all.size(), 2);
  EXPECT_EQ(all[0].outcome, Outcome::kBlackWins);
  EXPECT_EQ(to_string(all[0].ending), to_string(fault.ending));
  EXPECT_THAT(all[0].cause, HasSubstr(fault.cause));
  EXPECT_THAT(finished.output, HasSubstr("game 1: bad forfeits"));
  EXPECT_FALSE(is_forfeit(all[1].ending)) << all[1].cause;
  EXPECT_TRUE(traced_processes_end());
}

INSTANTIATE_TEST_SUITE_P(
    Faults, BadEngine,
    ::testing::Values(
        Fault{"exit-at-start", {}, MatchEnding::kCrash, "exited with status 2 before sending ugiok"},
        Fault{"never-start", {"startup=1500"}, MatchEnding::kTime, "did not send ugiok within 1500 ms"},
        Fault{"crash", {}, MatchEnding::kCrash, "its last words were 'out of cheese'"},
        Fault{"killed", {}, MatchEnding::kCrash, kCauseOfKilled},
        Fault{"stall", {"timeout=700"}, MatchEnding::kTime, "did not send bestmove within 700 ms"},
        Fault{"stop-reading", {"startup=1500"}, MatchEnding::kTime, "did not send readyok"},
        Fault{"close-input", {}, MatchEnding::kCrash, "closed its input"},
        Fault{"flood", {}, MatchEnding::kIllegal, "flooded its output"},
        Fault{"flood-errors", {"movetime=600"}, MatchEnding::kTime, "within 700 ms"},
        Fault{"endless-line", {}, MatchEnding::kIllegal, "a line of over 1 MiB"},
        Fault{"illegal", {}, MatchEnding::kIllegal, "xa2-e6 is illegal"},
        Fault{"nonsense", {}, MatchEnding::kIllegal, "<b>\\xff"},
        Fault{"slow", {"tc=1+0"}, MatchEnding::kTime, " ms"}));

TEST_F(MatchTest, TheMarginForgivesALateAnswer) {
  // Two actions from the end of the game, for each side.
  play(two_mocks(), 1, "source");
  const std::string length = std::to_string(games("source").at(0).game.actions().size() - 4);
  const auto forfeits = [&](const std::string& margin) {
    play(mock("slow", "slow") + Words{"movetime=1", "timemargin=" + margin} + mock("good") +
             Words{"nodes=1", "--book", folder / "source", "--book-length", length},
         1, margin);
    return report({margin})["engines"][0]["forfeits"].get<int>();
  };
  EXPECT_EQ(forfeits("60000"), 0);
  EXPECT_GT(forfeits("100"), 0);
}

TEST_F(MatchTest, AFloodDoesNotGrowTheRunner) {
  if (!std::filesystem::exists("/proc/self/status")) GTEST_SKIP() << "only Linux tells";
  needs_posix("/proc");
  const auto peak_kibibytes = [&](const std::string& fault) {
    // The third engine holds the runner still, so that its memory can be read.
    Program runner(command(mock("bad", fault) + mock("good") + mock("still", "stall " + folder / fault) +
                               Words{"--each", "nodes=1", "--gauntlet"},
                           1, fault + "-out"));
    EXPECT_TRUE(eventually([&] { return std::ifstream(folder / fault).good(); }));
    std::ifstream status("/proc/" + std::to_string(runner.pid()) + "/status");
    long peak = 0;
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    EXPECT_TRUE(status >> peak);
    return peak;
  };
  // Over 64 MiB is sent.
  EXPECT_LT(peak_kibibytes("flood") - peak_kibibytes("none"), 24 * 1024);
}

#ifndef _WIN32
TEST_F(MatchTest, AGameThatWasSuspendedIsPlayedAgain) {
  // It is silent in its first game only, so that the game is still in progress when the runner is stopped.
  const Words engines = mock("stuck", "stall " + traces()) + Words{"movetime=1", "timemargin=60000"} +
                        mock("good") + Words{"nodes=1"};
  Program runner(command(engines, 1));
  ASSERT_TRUE(eventually([&] { return traced_processes().size() == 2; }));
  runner.signal(SIGSTOP);
  std::this_thread::sleep_for(std::chrono::milliseconds(500));
  kill(std::stoi(traced_processes().front()), SIGKILL);
  runner.signal(SIGCONT);
  EXPECT_THAT(runner.finish().errors, HasSubstr("are played again"));
  EXPECT_EQ(games().size(), 2);
  EXPECT_EQ(report()["engines"][0]["forfeits"], 0);
}
#endif

class Signalled : public MatchTest, public ::testing::WithParamInterface<int> {};

TEST_P(Signalled, LeavesNoChildAndNoFalseResult) {
  const Words engines = mock("stuck", "stall " + traces()) + mock("good") + Words{"--each", "nodes=1"};
  Program runner(command(engines, 1));
  ASSERT_TRUE(eventually([&] { return traced_processes().size() == 2; }));
  runner.signal(GetParam());
  const Finished finished = runner.finish();
  EXPECT_EQ(finished.status, GetParam() == SIGKILL ? 128 + SIGKILL : 1);
  EXPECT_TRUE(traced_processes_end());
  EXPECT_TRUE(games().empty());
  play(engines, 1);
  EXPECT_EQ(games().size(), 2);
}

#ifndef _WIN32
TEST_P(Signalled, EndsAnEngineThatMadeAGroupOfItsOwn) {
  Program runner(
      command(mock("apart", "own-group " + traces()) + mock("good") + Words{"--each", "nodes=1"}, 1));
  ASSERT_TRUE(eventually([&] { return traced_processes().size() == 2; }));
  runner.signal(GetParam());
  runner.finish();
  EXPECT_TRUE(traced_processes_end());
}
#endif

INSTANTIATE_TEST_SUITE_P(Signals, Signalled, ::testing::Values(SIGINT, SIGTERM, SIGKILL));

}  // namespace
}  // namespace ringside::test
