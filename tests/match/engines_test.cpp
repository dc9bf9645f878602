// The engine that plays is the one that was asked for, with the options that were asked for.
#include <filesystem>

#include "match/player.h"
#include "tests/match/fixture.h"

namespace ringside::test {
namespace {

namespace fs = std::filesystem;

TEST(EngineKeys, ArgumentsAreSplitWithQuotesAndWithoutEscapes) {
  const auto split = [](const std::string& text) {
    return parse_player({{"cmd", "x"}, {"args", text}}).or_throw().client.command.arguments;
  };
  EXPECT_THAT(split(" a \t b "), ElementsAre("a", "b"));
  EXPECT_THAT(split(R"x(-c "print('a b')" 'say "c"' '' --x="d e"f)x"),
              ElementsAre("-c", "print('a b')", "say \"c\"", "", "--x=d ef"));
  EXPECT_THAT(split(R"(C:\nets\a.net "D:\my bots\" \\host\)"),
              ElementsAre(R"(C:\nets\a.net)", R"(D:\my bots\)", R"(\\host\)"));
  EXPECT_THAT(split(""), ElementsAre());
  EXPECT_THROW(split("it's"), std::runtime_error);
}

TEST_F(MatchTest, ARefusedOptionStopsTheMatchBeforeAnyGame) {
  const auto refuse = [&](const Words& engine, const std::string& option, const std::string& message) {
    expect_refusal(mock("good") + engine + Words{"option." + option, "--each", "nodes=1"}, 1, message);
    EXPECT_FALSE(fs::exists(folder / "out")) << option;
  };
  refuse(our_engine("ours"), "EvalFile=typo.net", "engine 'ours' answered its options with 'error: ");
  refuse(our_engine("ours"), "Levle=3", "there is no option");
  refuse(our_engine("ours"), "Level=99", "engine 'ours' does not take that option: Level must be");
  refuse(our_engine("ours"), "Search=mtcs", "must be one of alphabeta, mcts, uct");
  refuse(mock("silent", "options"), "size=10", "Size must be");
  refuse(mock("silent", "options"), "Size=big", "Size must be");
  refuse(mock("silent", "options"), "Bold=yes", "one of true, false");
  refuse(mock("silent", "options"), "Style=wild", "one of calm, very wild");
  refuse(mock("blunt", "scorns-options"), "Hash=1", "No such option: Hash");
  refuse(mock("frail", "dies-of-options"), "Hash=1", "starts only without its options");
  play(mock("good") + mock("silent", "options") +
           Words{"option.Size=9", "option.Bold=TRUE", "option.Style=Very Wild", "--each", "nodes=1"},
       1);
}

TEST_F(MatchTest, AnEngineThatNeverStartsForfeitsWithOptionsToo) {
  play(mock("good") + mock("bad", "exit-at-start") + Words{"--each", "nodes=1", "option.Hash=1"}, 1);
  EXPECT_EQ(report()["endings"]["crash"], 2);
}

class ScriptedEngine : public MatchTest {
 protected:
  void SetUp() override {
    needs_posix("shell");
    fs::create_directory(folder / "new");
    write_bot("new/bot");
    write_file(folder / "new/weights", "1");
    write_file(folder / "new/settings", "1");
  }

  void write_bot(const std::string& name, const std::string& first_line = "") const {
    write_file(folder / name, "#!/bin/sh\n" + first_line + "\nexec '" + mock_path() + "' $FAULT\n");
    fs::permissions(folder / name, fs::perms::owner_all);
  }

  const Words engines = Words{"--engine", "cmd=./bot", "dir=" + folder / "new", "args=-v --with=settings",
                              "option.EvalFile=weights"} +
                        mock("good") + Words{"--each", "nodes=1"};
};

TEST_F(ScriptedEngine, NoOtherProgramQuietlyTakesItsPlace) {
  write_bot("bot");
  fs::permissions(folder / "new/bot", fs::perms::owner_read);
  const Finished refused = run_in("", command(engines, 1));
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.errors, HasSubstr("is not executable"));
  fs::remove(folder / "new/bot");
  const Finished warned = run_in("", command(engines, 1));
  EXPECT_EQ(warned.status, 0);
  EXPECT_THAT(warned.errors, HasSubstr("warning: engine 'bot': there is no "));
}

TEST_F(ScriptedEngine, IsNotResumedUnknowinglyOnceAFileHasChanged) {
  play(engines, 1);
  int rounds = 1;
  for (const std::string file : {"./bot", "weights", "settings"}) {
    const std::string manifest = read_file(folder / "out/tournament.json");
    std::ofstream(folder / ("new/" + file), std::ios::app) << '\n';
    const std::string change = "'" + file + "' of engine 'bot' has changed since ";
    expect_refusal(engines, 1, change, ++rounds);
    EXPECT_EQ(read_file(folder / "out/tournament.json"), manifest);
    EXPECT_THAT(play(engines + Words{"--allow-changed"}, rounds).output,
                HasSubstr(change + "game " + std::to_string(2 * rounds - 2)));
  }
  write_file(folder / "new/weights", read_file(folder / "new/weights"));
  play(engines, ++rounds);
  EXPECT_EQ(report()["changes"].size(), 3);
}

TEST_F(ScriptedEngine, ShardsOfTwoBuildsAreNotMergedUnknowingly) {
  play(engines + Words{"--shard", "1/2"}, 2, "1");
  write_bot("new/bot", "# better");
  play(engines + Words{"--shard", "2/2"}, 2, "2");
  const Words merge{"report", folder / "1", folder / "2"};
  EXPECT_EQ(run_ringside(merge).status, 1);
  EXPECT_THAT(run_ringside(merge + Words{"--allow-changed"}).output,
              HasSubstr("'./bot' of engine 'bot' has changed between"));
}

TEST_F(ScriptedEngine, IsNotStartedAgainOnceItHasChanged) {
  // The second start, which is for the first game, changes its network and then crashes.
  write_bot("new/bot", "[ -e tried ] && echo 2 >>weights; touch tried; FAULT=crash");
  expect_refusal(engines, 1, "'weights' of engine 'bot' has changed while");
  EXPECT_EQ(games().size(), 1);
}

TEST_F(MatchTest, RestartStartsAnEngineForEachGame) {
  play(mock("fresh") + Words{"restart=on"} + mock("kept") +
           Words{"--each", "nodes=1", "--log", folder / "log"},
       2);
  const auto starts = [&](const std::string& name) {
    return std::ranges::count_if(lines_of(read_file(folder / "log")),
                                 [&](const std::string& line) { return line.ends_with(name + " > ugi"); });
  };
  EXPECT_EQ(starts("fresh"), 4);
  EXPECT_EQ(starts("kept"), 1);
  expect_refusal(two_mocks() + Words{"restart=yes"}, 2, "restart must be on or off");
}

}  // namespace
}  // namespace ringside::test
