#include "tests/helpers/patterns.h"
#include "tests/match/fixture.h"

namespace ringside::test {
namespace {

TEST(Check, PassesOurEngineAndAPlainOne) {
  for (const Words& engine : {our_engine("ours"), mock("plain")}) {
    const Finished finished = run_ringside(Words{"check"} + engine);
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.output, Not(ContainsPattern("FAILED|warning|skipped")));
  }
}

TEST(Check, AMissingRecommendationIsOnlyAWarning) {
  const Finished finished = run_ringside(Words{"check"} + mock("quiet", "no-info"));
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.output, HasSubstr("warning  info before bestmove"));
}

TEST(Check, SaysWhatAMatchCanDoWithout) {
  const Finished basic = run_ringside(Words{"check"} + mock("basic", "basic"));
  EXPECT_EQ(basic.status, 1);
  for (const char* text :
       {"A match does not need `query`", "A match does not need `position fen`",
        "ok       a pass when blocked", "3 checks failed. A match needs none of what failed"})
    EXPECT_THAT(basic.output, HasSubstr(text));
  EXPECT_THAT(run_ringside(Words{"check"} + mock("broken", "exit-at-start")).output,
              Not(HasSubstr("A match")));
}

class Departure : public ::testing::TestWithParam<std::pair<std::string, std::string>> {};

TEST_P(Departure, IsNamed) {
  const Finished finished = run_ringside(Words{"check"} + mock("bad", GetParam().first));
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.output, HasSubstr("FAILED   " + GetParam().second));
}

INSTANTIATE_TEST_SUITE_P(
    Faults, Departure,
    ::testing::Values(
        std::pair{"exit-at-start", "ugi, isready and uginewgame: exited with status 2"},
        std::pair{"anonymous", "id name and id author: sent no `id author`"},
        std::pair{"bad-option", "option lines: 'option Colour red'"},
        std::pair{"wrong-turn", "queries through whole games: answered `query p1turn`"},
        std::pair{"no-draws", "queries through whole games: answered `query result` with 'none', not 'draw'"},
        std::pair{"no-fen", "position fen: "},
        std::pair{"illegal", "a legal action in every phase: xa2-e6 is illegal"},
        std::pair{"twice", "a legal action in every phase: sent 'bestmove"},
        std::pair{"no-stop", "go infinite, isready and stop: did not send bestmove for `stop`"},
        std::pair{"hasty", "go infinite, isready and stop: answered `go infinite` before `stop`"},
        std::pair{"no-quit", "quit: was still running"}));

}  // namespace
}  // namespace ringside::test
