// Self-play and training, through the real program.
#include <gmock/gmock.h>

#include <map>
#include <sstream>

#include "engine/eval/network.h"
#include "engine/rules/movegen.h"
#include "engine/support/binary_file.h"
#include "engine/training/examples.h"
#include "tests/helpers/files.h"
#include "tests/helpers/patterns.h"
#include "tests/helpers/program.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;
using training::SampleGame;

std::map<std::uint32_t, SampleGame> games_in(const std::string& path) {
  std::istringstream input(read_file(path));
  training::SampleReader reader(input);
  reader.read_header().or_throw();
  std::map<std::uint32_t, SampleGame> games;
  for (SampleGame game; reader.read_game(game).or_throw();)
    EXPECT_TRUE(games.emplace(game.number, game).second);
  return games;
}

Finished self_play(const std::string& path, std::vector<std::string> more = {}) {
  more.insert(more.begin(), {"selfplay", "--out", path, "--games", "12", "--nodes", "100"});
  return run_ringside(more);
}

TEST(SelfPlay, GamesDoNotDependOnThreadsOrShards) {
  const TemporaryFolder folder;
  ASSERT_EQ(self_play(folder / "all").status, 0);
  ASSERT_EQ(self_play(folder / "1", {"--shard", "1/2", "--threads", "3"}).status, 0);
  ASSERT_EQ(self_play(folder / "2", {"--shard", "2/2"}).status, 0);
  auto merged = games_in(folder / "1");
  EXPECT_EQ(merged.size(), 6);
  merged.merge(games_in(folder / "2"));
  EXPECT_TRUE(merged == games_in(folder / "all"));
}

TEST(SelfPlay, ResumesAFileCutAnywhere) {
  const TemporaryFolder folder;
  self_play(folder / "whole");
  const std::string whole = read_file(folder / "whole");
  for (const std::size_t size :
       {std::size_t{0}, std::size_t{24}, std::size_t{29}, whole.size() / 2, whole.size() - 1}) {
    write_file(folder / "cut", whole.substr(0, size));
    EXPECT_THAT(self_play(folder / "cut").output, HasSubstr("12 games"));
    EXPECT_TRUE(read_file(folder / "cut") == whole) << size;
  }
}

TEST(SelfPlay, LeavesAloneAFileThatIsNotItsOwn) {
  const TemporaryFolder folder;
  self_play(folder / "other", {"--seed", "2"});
  self_play(folder / "damaged");
  std::string damaged = read_file(folder / "damaged");
  damaged[100] ^= 1;
  write_file(folder / "damaged", damaged);
  write_file(folder / "text", "notes\n");
  for (const auto& [name, status, cause] : {std::tuple{"other", 1, "another seed"},
                                            {"damaged", 1, "byte 24 is damaged"},
                                            {"text", 2, "--force replaces it"}}) {
    const std::string before = read_file(folder / name);
    const Finished run = self_play(folder / name);
    EXPECT_EQ(run.status, status);
    EXPECT_THAT(run.errors, HasSubstr(cause));
    EXPECT_TRUE(read_file(folder / name) == before);
  }
}

TEST(Samples, FormatOneStillOpens) {
  const auto games = games_in(source_path("tests/samples/selfplay-1.samples").string());
  ASSERT_EQ(games.size(), 4);
  std::vector<training::Example> examples;
  for (const auto& [number, game] : games) EXPECT_TRUE(training::add_examples(game, 1, examples));
  EXPECT_GT(std::ranges::count_if(examples, [](const auto& each) { return each.target.has_value(); }), 150);
}

TEST(Samples, KeepTheSearchsActionWhereARandomOneWasPlayed) {
  const auto games = games_in(source_path("tests/samples/selfplay-2.samples").string());
  ASSERT_EQ(games.size(), 4);
  int explored = 0;
  for (const auto& [number, game] : games) {
    Position position(Rules{game.variant});
    for (const training::Step& step : game.steps) {
      EXPECT_TRUE(is_legal(position, step.best));
      EXPECT_EQ(step.exploratory, step.best != step.action);
      explored += step.exploratory ? 1 : 0;
      position.play(step.action);
    }
  }
  EXPECT_GT(explored, 4);
}

TEST(Samples, AGameThatBreaksTheRulesIsRefused) {
  SampleGame game = games_in(source_path("tests/samples/selfplay-1.samples").string()).at(0);
  std::vector<training::Example> examples;
  game.steps.pop_back();
  EXPECT_THAT(training::add_examples(game, 1, examples).error().message, HasSubstr("unfinished"));
  game.steps[1].action = game.steps[0].action;
  EXPECT_THAT(training::add_examples(game, 1, examples).error().message,
              HasSubstr("action 2 of game 0 is illegal"));
}

TEST(Training, ResumesAfterAKillToTheSameNetwork) {
  const TemporaryFolder folder;
  run_ringside({"selfplay", "--out", folder / "data", "--games", "150", "--nodes", "0"});
  const auto command = [&folder](const char* name, const char* epochs = "4") {
    return std::vector<std::string>{"train",    folder / "data", "--out",     folder / name,
                                    "--epochs", epochs,          "--threads", "2"};
  };
  EXPECT_THAT(run_ringside(command("whole")).output, HasSubstr("held-out loss"));
  {
    Program killed(command("resumed"));
    killed.read_until("epoch 2");
  }
  const Finished resumed = run_ringside(command("resumed"));
  EXPECT_THAT(resumed.output, testing::Not(HasSubstr("epoch 1")));
  EXPECT_TRUE(read_file(folder / "resumed") == read_file(folder / "whole"));
  EXPECT_THAT(run_ringside(command("resumed", "3")).errors, HasSubstr("with more epochs"));
  const Finished extended = run_ringside(command("resumed", "5"));
  EXPECT_THAT(extended.output, testing::AllOf(HasSubstr("epoch 5"), testing::Not(HasSubstr("epoch 4"))));
  EXPECT_FALSE(read_file(folder / "resumed") == read_file(folder / "whole"));
  EXPECT_EQ(run_ringside({}, "setoption name EvalFile value " + folder / "whole" + "\nisready\n").output,
            "readyok\n");
}

TEST(Training, StartsFromANetworkOrACheckpoint) {
  const TemporaryFolder folder;
  run_ringside({"selfplay", "--out", folder / "data", "--games", "80", "--nodes", "0"});
  const auto train = [&folder](const char* name, const char* rate, const std::string& from) {
    return run_ringside({"train", folder / "data", "--out", folder / name, "--epochs", "1", "--batch", "512",
                         "--rate", rate, "--from", from});
  };
  const std::string shipped = source_path("engine/eval/default.net").string();
  ASSERT_EQ(train("copy", "0", shipped).status, 0);
  ASSERT_EQ(train("trained", "0.001", shipped).status, 0);
  ASSERT_EQ(train("continued", "0", folder / "trained.checkpoint").status, 0);
  const auto first_layer = [](const std::string& path) {
    return std::string(bytes_of(Network::from_file(path).or_throw().weights().lines));
  };
  EXPECT_TRUE(first_layer(folder / "copy") == first_layer(shipped));
  EXPECT_FALSE(first_layer(folder / "trained") == first_layer(shipped));
  EXPECT_TRUE(read_file(folder / "continued") == read_file(folder / "trained"));
  EXPECT_THAT(train("refused", "0", folder / "data").errors, HasSubstr("not a Ringside network"));

  // A checkpoint that is already there does not excuse a wrong start.
  EXPECT_THAT(train("trained", "0.001", folder / "missing.net").errors, HasSubstr("cannot start from"));
  EXPECT_THAT(train("trained", "0.001", folder / "continued").errors, HasSubstr("another --from"));
}

TEST(Training, TwoRunsCannotShareAnOutput) {
  const TemporaryFolder folder;
  run_ringside({"selfplay", "--out", folder / "data", "--games", "80", "--nodes", "0"});
  const std::vector<std::string> command{"train",        folder / "data", "--out",
                                         folder / "net", "--epochs",      "10000"};
  Program first(command);
  first.read_until("epoch 1");
  const Finished second = run_ringside(command);
  EXPECT_EQ(second.status, 1);
  EXPECT_THAT(second.errors, HasSubstr("in use by another run"));
}

TEST(Training, NeverReplacesSamples) {
  const TemporaryFolder folder;
  const std::string samples = folder / "samples";
  run_ringside({"selfplay", "--out", samples, "--games", "80", "--nodes", "0"});
  const std::string before = read_file(samples);
  EXPECT_THAT(run_ringside({"train", samples, "--out", samples}).errors,
              HasSubstr("which this command reads"));
  EXPECT_EQ(read_file(samples), before);
}

TEST(Training, TheWholeLoopRunsFromNothing) {
  const TemporaryFolder folder;
  const Finished run = Program({"RINGSIDE=" + program_path(), "ROUNDS=1", "GAMES=100", "NODES=50", "EPOCHS=2",
                                "BATCH=512", "MATCH_ROUNDS=5", "MATCH_LIMIT=nodes=200", "THREADS=1",
                                source_path("scripts/learn.sh").string(), folder / "run"},
                               "env")
                           .finish();
  ASSERT_EQ(run.status, 0) << run.errors;
  EXPECT_THAT(run.output, ContainsPattern("round 1: .*(promoted|kept)"));
  EXPECT_EQ(
      run_ringside({}, "setoption name EvalFile value " + folder / "run/best.net" + "\nisready\n").output,
      "readyok\n");
}

TEST(Training, TheLoopFitsWithItsSettings) {
  const TemporaryFolder folder;
  const std::string shipped = source_path("engine/eval/default.net").string();
  write_file(folder / "1.json", "{\"elo\": 1}");  // spares the match
  const Finished run = Program({"RINGSIDE=" + program_path(), "START=" + shipped, "ROUNDS=1", "GAMES=80",
                                "NODES=50", "EPOCHS=1", "BATCH=512", "RATE=0.0005", "LOOKAHEAD=0.5",
                                "THREADS=1", source_path("scripts/learn.sh").string(), folder / ""},
                               "env")
                           .finish();
  ASSERT_EQ(run.status, 0) << run.errors;
  run_ringside({"train", folder / "1.samples", "--out", folder / "direct.net", "--from", shipped, "--epochs",
                "1", "--batch", "512", "--rate", "0.0005", "--lookahead", "0.5"});
  EXPECT_TRUE(read_file(folder / "best.net") == read_file(folder / "direct.net"));
}

TEST(Training, TheLoopPromotesOnlyWhatPassesTheSequentialTest) {
  const TemporaryFolder folder;
  const std::vector<std::string> verdicts{"H1", "none", "H0"};
  for (std::size_t round = 1; round <= verdicts.size(); ++round) {
    write_file(folder / (std::to_string(round) + ".net"), std::to_string(round));
    write_file(folder / (std::to_string(round) + ".json"),
               R"({"elo": 12, "sprt": {"verdict": ")" + verdicts[round - 1] + "\"}}");
  }
  const Finished run = Program({"RINGSIDE=" + program_path(), "ROUNDS=3", "START=" + folder / "3.net",
                                source_path("scripts/learn.sh").string(), folder / ""},
                               "env")
                           .finish();
  ASSERT_EQ(run.status, 0) << run.errors;
  EXPECT_EQ(read_file(folder / "best.net"), "1");
}

TEST(Training, TheLoopEndsAfterThreeSmallGainsInARow) {
  const TemporaryFolder folder;
  // Each round is already played, so the script only reads its result.
  const std::vector<std::string> gains{"9.9", "10", "0.4", "9.9", "-3.25", "50"};
  for (std::size_t round = 1; round <= gains.size(); ++round) {
    write_file(folder / (std::to_string(round) + ".net"), std::to_string(round));
    write_file(folder / (std::to_string(round) + ".json"), "{\"elo\": " + gains[round - 1] + "}");
  }
  const Finished run = Program({"RINGSIDE=" + program_path(), "ROUNDS=6", "START=" + folder / "1.net",
                                source_path("scripts/learn.sh").string(), folder / ""},
                               "env")
                           .finish();
  ASSERT_EQ(run.status, 0) << run.errors;
  EXPECT_THAT(run.output, testing::EndsWith("round 4: 9.9 Elo, promoted\nround 5: -3.3 Elo, kept round 4\n"));
  EXPECT_EQ(read_file(folder / "best.net"), "4");
}

}  // namespace
}  // namespace ringside::test
