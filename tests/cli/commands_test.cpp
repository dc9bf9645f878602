#include <gmock/gmock.h>

#include <sstream>

#include "tests/helpers/files.h"
#include "tests/helpers/patterns.h"
#include "tests/helpers/program.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(CommandLine, EveryCommandHasHelpAndRefusesAnUnknownFlag) {
  int commands = 0;
  for (const std::string& line : lines_of(run_ringside({"--help"}).output)) {
    if (!line.starts_with("  ")) continue;
    const std::string command = line.substr(2, line.find(' ', 2) - 2);
    const Finished help = run_ringside({command, "--help"});
    EXPECT_EQ(help.status, 0) << command;
    EXPECT_THAT(help.output, StartsWith("Usage: ringside " + command));
    const Finished misuse = run_ringside({command, "--sideways"});
    EXPECT_EQ(misuse.status, 2) << command;
    EXPECT_EQ(misuse.output, "");
    EXPECT_THAT(misuse.errors, HasSubstr("--sideways"));
    ++commands;
  }
  EXPECT_GE(commands, 10);
  EXPECT_THAT(run_ringside({"--version"}).output, MatchesPattern("Ringside [0-9.]+\n"));
  EXPECT_THAT(run_ringside({"help", "match"}).output, StartsWith("Usage: ringside match"));
  EXPECT_THAT(run_ringside({"book", "--out", ""}).errors, HasSubstr("--out is empty"));
  EXPECT_EQ(run_ringside({"castle"}).status, 2);
}

TEST(CommandLine, Perft) {
  const Finished run = run_ringside({"perft", "--depth", "3", "--divide"});
  EXPECT_THAT(lines_of(run.output), testing::Contains("f6: 6972"));
  EXPECT_THAT(lines_of(run.output).back(), MatchesPattern("592620 nodes [0-9]+ nps"));
  EXPECT_EQ(run_ringside({"perft"}).status, 2);
  EXPECT_EQ(run_ringside({"perft", "--depth", "-1"}).status, 2);
  EXPECT_THAT(run_ringside({"perft", "--depth", "1", "--position", "4/7 w 0 0 -"}).errors,
              HasSubstr("2 columns"));
}

TEST(CommandLine, BenchRepeatsItsNodeCount) {
  const auto last_line = [] { return lines_of(run_ringside({"bench", "--depth", "6"}).output).back(); };
  const std::string first = last_line();
  EXPECT_THAT(first, MatchesPattern("[1-9][0-9]+ nodes [0-9]+ nps"));
  EXPECT_THAT(last_line(), StartsWith(first.substr(0, first.find("nodes"))));
}

// The search's signature. A change that moves it needs a match; see CONTRIBUTING.md.
TEST(CommandLine, BenchHasItsPinnedNodeCount) {
  EXPECT_THAT(lines_of(run_ringside({"bench"}).output).back(), StartsWith("435429 nodes "));
}

TEST(CommandLine, BenchPlayouts) {
  const std::vector<std::string> lines = lines_of(run_ringside({"bench", "--playouts", "10000"}).output);
  EXPECT_THAT(lines.back(), MatchesPattern("10000 playouts [0-9]+ per second"));
  std::istringstream results(lines.at(0));
  int total = 0;
  std::string name;
  for (int count = 0; results >> name >> count; total += count) EXPECT_GT(count, 2000) << name;
  EXPECT_EQ(total, 10000);
}

TEST(Play, TwoEnginesFinishAGame) {
  const Finished run = run_ringside({"play", "--white", "engine", "--movetime", "1"});
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.output, ContainsPattern("White wins|Black wins|A draw"));
}

TEST(Play, ExplainsIllegalActionsAndUndoes) {
  const Finished run = run_ringside({"play", "--level", "3"}, "undo\nF6\r\nf6\nf6-f7\nundo\na2\n");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.output, HasSubstr("There is nothing to undo"));
  EXPECT_THAT(run.output, HasSubstr("f6 is illegal: f6 is not empty"));
  EXPECT_THAT(run.output, HasSubstr("f6-f7 is illegal: White must place a ring"));
  EXPECT_THAT(run.output, HasSubstr("\n     [W]  "));
  EXPECT_THAT(run.output, HasSubstr("a    b    c    d    e    f    g    h    i    j    k"));
  EXPECT_THAT(lines_of(run.output).back(), MatchesPattern("a2 [a-k][0-9]+"));
}

TEST(Play, EndsWithARecordOfTheGame) {
  const Finished run = run_ringside(
      {"play", "--white", "engine", "--movetime", "1", "--variant", "blitz", "--position", "reference"});
  const Finished record = run_ringside({"convert", "-", "--to", "official"}, lines_of(run.output).back());
  EXPECT_THAT(record.output, HasSubstr("[Variant \"blitz\"]"));
  EXPECT_THAT(record.output, ContainsPattern("Result \"[01]"));
}

}  // namespace
}  // namespace ringside::test
