#include "match/suite.h"

#include <set>

#include "review/puzzles.h"
#include "tests/match/fixture.h"

namespace ringside::test {
namespace {

const std::string kEmptyBoardLine = "4/7/8/9/10/9/10/9/8/7/4 w 0 0 -";

std::vector<SuitePosition> suite_in(const std::string& text) {
  std::istringstream input(text);
  return read_suite(input, "suite");
}

TEST(Suite, ReadsAFileAsPeopleSaveIt) {
  const auto suite = suite_in("\xEF\xBB\xBFMy suite\r\n\r\n# a remark\r\n" + kEmptyBoardLine +
                              "\tBM E5 f6; ID \"the; centre\"; c0 other; Grade 3\r\n" + kEmptyBoardLine +
                              "; bm a2; variant blitz;");
  ASSERT_EQ(suite.size(), 2U);
  EXPECT_EQ(to_string(suite[0].best), "e5 f6");
  EXPECT_EQ(suite[0].id, "the; centre");
  EXPECT_EQ(suite[0].grade, 3);
  EXPECT_EQ(suite[1].id, "5");
  EXPECT_EQ(suite[1].position.rules().variant, Variant::kBlitz);
}

TEST(Suite, ABadLineIsNamed) {
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {kEmptyBoardLine, "'bm' and a right action"},
           {kEmptyBoardLine + " bm e5-e8", "e5-e8 is illegal"},
           {kEmptyBoardLine + " bm e5; bm e6", "'bm' is given twice"},
           {kEmptyBoardLine + " bm e5; grade easy", "grade must be"},
           {kEmptyBoardLine + " bm e5; grade=3", "'grade=3' is no operation"},
           {kEmptyBoardLine + " bm e5; id \"open; grade 3", "a quote is not closed"},
           {"4/7/8/9 w 0 0 - bm e5", ""},
           {";", ""},
           {R"({"position": 3})", "a puzzle must be"},
           {std::string(5000, '/'), "the line is over"}}) {
    const auto read = [text = fmt::format("{} bm e5\n{}", kEmptyBoardLine, line)] { suite_in(text); };
    EXPECT_THAT(read, testing::ThrowsMessage<std::runtime_error>(HasSubstr("suite:2: " + cause)));
  }
  EXPECT_THROW(suite_in("only a title\n"), std::runtime_error);
}

TEST(Suite, TheStrategySuiteHasDifferentEarlyPositions) {
  std::set<Key> keys;
  for (const SuitePosition& entry : load_suite("builtin:strategy")) {
    keys.insert(entry.position.key());
    const int removed = 5 * (entry.position.score(Side::kWhite) + entry.position.score(Side::kBlack));
    EXPECT_LT(entry.position.marker_count() + removed, 30);
    EXPECT_EQ(entry.best.size(), 1U);
  }
  EXPECT_EQ(keys.size(), 320U);
}

class SuiteCommand : public MatchTest {
 protected:
  SuiteCommand() {
    std::string lines;
    for (const Puzzle& puzzle : shipped_puzzles().first(4)) lines += to_json_line(puzzle) + '\n';
    write_file(folder / "puzzles", lines);
  }

  Finished run(const Words& engine, const std::string& file = "puzzles") const {
    return run_ringside(Words{"suite", folder / file, "--json"} + engine);
  }
};

TEST_F(SuiteCommand, TellsWhatWasSolvedAndHowSoon) {
  const auto report = nlohmann::json::parse(run(our_engine("us") + Words{"nodes=5000"}).output);
  EXPECT_EQ(report["positions"], 4);
  EXPECT_EQ(report["solved"], 4);
  EXPECT_EQ(report["grades"][0]["grade"], 1);

  // It is the first depth from which the best line never changes that counts.
  write_file(folder / "hard", kEmptyBoardLine + " bm e5");
  const auto result = nlohmann::json::parse(run(mock("slow", "wavers"), "hard").output)["results"][0];
  EXPECT_EQ(result["solved"], true);
  EXPECT_EQ(result["depth"], 3);
  EXPECT_EQ(result["nodes"], 30);
}

TEST_F(SuiteCommand, AFailureCostsOnlyItsPosition) {
  for (const auto& [fault, cause] : {std::pair{"crash", "exited with status 9"}, {"illegal", "is illegal"}}) {
    const Finished finished = run(mock("bad", fault));
    ASSERT_EQ(finished.status, 0) << finished.errors;
    const auto results = nlohmann::json::parse(finished.output)["results"];
    ASSERT_EQ(results.size(), 4U);
    EXPECT_TRUE(results[0]["failure"].is_null());
    EXPECT_THAT(results[1]["failure"].get<std::string>(), HasSubstr(cause));
    EXPECT_EQ(results[1]["solved"], false);
  }
  EXPECT_THAT(run(mock("bad", "exit-at-start")).errors, HasSubstr("engine 'bad' exited"));
  EXPECT_EQ(run(mock("clocked") + Words{"tc=1+0"}).status, 2);
  EXPECT_THAT(run(mock("good"), ".").errors, HasSubstr("is a folder"));
}

}  // namespace
}  // namespace ringside::test
