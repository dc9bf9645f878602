#include <filesystem>
#include <set>

#include "engine/rules/position_string.h"
#include "match/live_games.h"
#include "platform/text.h"
#include "tests/match/fixture.h"

namespace ringside::test {
namespace {

Game opening_of(const StoredGame& stored) {
  Game opening = stored.game;
  opening.keep_first(stored.opening_length);
  return opening;
}

TEST_F(MatchTest, PlaysEachOpeningWithBothColours) {
  use_built_in_book = true;
  const Finished finished = play(two_mocks() + Words{"--concurrency", "3"}, 4);
  EXPECT_THAT(finished.output, HasSubstr("8 of 8"));
  const std::vector<StoredGame> all = games();
  ASSERT_EQ(all.size(), 8);
  std::set<Key> openings;
  for (std::size_t game = 0; game < all.size(); ++game) {
    EXPECT_EQ(all[game].slot, game + 1);
    EXPECT_EQ(all[game].names[Side::kWhite], game % 2 == 0 ? "one" : "two");
    EXPECT_EQ(opening_of(all[game]), opening_of(all[game ^ 1]));
    EXPECT_TRUE(all[game].game.position().is_over()) << all[game].cause;
    openings.insert(opening_of(all[game]).position().key());
  }
  EXPECT_EQ(openings.size(), 4);
  // The mocks play alike, so every pair is shared.
  EXPECT_EQ(report()["pentanomial"], nlohmann::json({0, 0, 4, 0, 0}));
}

TEST_F(MatchTest, TheSeedDecidesTheOpenings) {
  play(two_mocks() + Words{"--seed", "5"}, 2, "first");
  play(two_mocks() + Words{"--seed", "5", "--concurrency", "2"}, 2, "same");
  play(two_mocks() + Words{"--seed", "6"}, 2, "other");
  EXPECT_EQ(plays("first"), plays("same"));
  EXPECT_NE(plays("first"), plays("other"));
}

TEST_F(MatchTest, RoundRobinAndGauntlet) {
  const Words five = two_mocks() + mock("three") + mock("four") + mock("five");
  EXPECT_THAT(play(five, 1).output, HasSubstr("Wins-draws-losses"));
  play(five + Words{"--gauntlet"}, 1, "gauntlet");
  const auto games_of_each = [&](const std::string& out) {
    std::vector<int> counts;
    const nlohmann::json engines = report({out})["engines"];
    for (const auto& engine : engines)
      counts.push_back(engine["wins"].get<int>() + engine["draws"].get<int>() + engine["losses"].get<int>());
    return counts;
  };
  EXPECT_THAT(games_of_each("out"), ElementsAre(8, 8, 8, 8, 8));
  EXPECT_THAT(games_of_each("gauntlet"), ElementsAre(8, 2, 2, 2, 2));
}

TEST_F(MatchTest, EachEngineGetsItsOwnLimitAndOptions) {
  const Words engines = mock("long") + Words{"tc=90+0.5", "option.Favourite Colour=dark blue"} +
                        mock("short") + Words{"tc=30"} + mock("timed") + Words{"movetime=20000"} +
                        mock("deep") + Words{"depth=3", "option.Typo=1"} + mock("plain");
  const Finished finished =
      play(engines + Words{"--each", "nodes=77", "--gauntlet", "--log", folder / "log"}, 1);
  const std::string log = read_file(folder / "log");
  for (const char* line :
       {" 1 long > go p1time 90000 p2time 30000 p1inc 500 p2inc 0\n", " 3 timed > go movetime 20000\n",
        " 5 deep > go depth 3\n", " 7 plain > go nodes 77\n", " 1 short < ugiok\n",
        " 1 long > setoption name Favourite Colour value dark blue\n", " plain > quit\n"}) {
    EXPECT_NE(log.find(line), std::string::npos) << line;
  }
  EXPECT_THAT(finished.errors, HasSubstr("warning: deep does not list the option 'Typo'\n"));
  EXPECT_EQ(finished.errors.find("does not list"), finished.errors.rfind("does not list"));
  EXPECT_EQ(report()["endings"]["crash"], 0);
}

TEST_F(MatchTest, BlitzEndsAtTheFirstRing) {
  play(our_engine("ours") + our_engine("also") +
           Words{"--each", "depth=2", "--variant", "blitz", "--log", folder / "log"},
       1);
  const Position last = games().at(0).game.position();
  EXPECT_EQ(last.score(Side::kWhite) + last.score(Side::kBlack), 1);
  EXPECT_EQ(last.ending(), Ending::kRings);
  EXPECT_NE(read_file(folder / "log").find("setoption name Variant value blitz"), std::string::npos);
}

TEST_F(MatchTest, AnSprtStopsTheMatchAndItStaysStopped) {
  const Words test = Words{"--each", "depth=2", "--sprt", "elo0=0", "elo1=150", "--concurrency", "2"};
  const Words strong_first = our_engine("ours") + mock("mock") + test;
  EXPECT_THAT(play(strong_first, 1000).output, HasSubstr("H1 accepted"));
  const nlohmann::json result = report();
  EXPECT_EQ(result["sprt"]["verdict"], "H1");
  EXPECT_GT(result["elo_interval"][0], 0);
  EXPECT_LT(result["games"], 100);
  EXPECT_EQ(result["missing"], 0);
  play(strong_first, 1000);
  EXPECT_EQ(report(), result);

  play(mock("mock") + our_engine("ours") + test + Words{"--sprt", "model=logistic"}, 1000, "weak");
  EXPECT_EQ(report({"weak"})["sprt"]["verdict"], "H0");
}

TEST_F(MatchTest, AGameIsAdjudicatedOnlyWhenBothEnginesHaveLongAgreed) {
  const auto first_game = [&](const std::string& out, const std::string& black, const Words& flags) {
    play(mock("one", "for-white") + mock("two", black) + Words{"--each", "nodes=1"} + flags, 1, out);
    return games(out).at(0);
  };
  const StoredGame agreed = first_game("agreed", "for-white", {"--adjudicate", "score=500", "actions=3"});
  EXPECT_EQ(agreed.ending, MatchEnding::kAdjudication);
  EXPECT_EQ(agreed.outcome, Outcome::kWhiteWins);
  EXPECT_EQ(agreed.game.actions().size(), agreed.opening_length + 6);
  EXPECT_EQ(report({"agreed"})["endings"]["adjudication"], 2);
  EXPECT_EQ(report({"agreed"})["engines"][1]["forfeits"], 0);
  EXPECT_THAT(resume({"--adjudicate", "score=400", "actions=3"}, "agreed").errors,
              HasSubstr("adjudication's score is"));
  EXPECT_TRUE(first_game("off", "for-white", {}).game.position().is_over());
  EXPECT_TRUE(first_game("unsure", "for-white", {"--adjudicate", "score=501"}).game.position().is_over());
  EXPECT_TRUE(first_game("disputed", "for-itself", {"--adjudicate", "score=1"}).game.position().is_over());
  EXPECT_TRUE(first_game("silent", "", {"--adjudicate", "score=1"}).game.position().is_over());
}

TEST_F(MatchTest, FlagsAreReadFromAFileHoweverItWasSaved) {
  const std::string text =
      "\xEF\xBB\xBF# Ann's league\r\n\r\n--engine name=one \\\r\n  'option.Favourite Colour=#1'\r\n"
      "--each nodes=1 'cmd=" +
      mock_path() + "' # that's all\r\n--rounds 5 --book builtin:short";
  write_file(folder / "flags", text);
  const Finished finished = resume({"--config", folder / "flags", "--engine", "name=two", "--rounds", "1"});
  ASSERT_EQ(finished.status, 0) << finished.errors;
  EXPECT_EQ(games().size(), 2);
  EXPECT_THAT(read_file(folder / "out/tournament.json"), HasSubstr(R"("option.Favourite Colour": "#1")"));
  for (const char* bad : {"--engine tc=fast", "--ronds 1", "--seed x", "--rounds 2", "--sprt elo0=1",
                          "--log 'x", "--config x"}) {
    write_file(folder / "flags", text + '\n' + bad);
    const Finished refused = resume({"--config", folder / "flags"});
    EXPECT_EQ(refused.status, 2) << bad;
    EXPECT_THAT(refused.errors, HasSubstr("flags:7: ")) << bad;
  }
}

TEST_F(MatchTest, TheGamesInProgressAreShownWhileTheMatchRuns) {
  Program runner(
      command(mock("one", "scores") + Words{"tc=100"} + mock("stuck", "stall") + Words{"nodes=1"}, 1));
  nlohmann::json live;
  ASSERT_TRUE(eventually([&] {
    live = nlohmann::json::parse(read_live_games(folder / "out").value_or("[]"));
    return live.size() == 1 && split_words(live[0]["actions"].get<std::string>()).size() == 13;
  }));
  EXPECT_EQ(live[0]["white"]["score"], "mate -3");
  EXPECT_GT(live[0]["white"]["clock_ms"], 0);
  EXPECT_EQ(live[0]["black"], nlohmann::json::parse(R"({"name": "stuck", "clock_ms": null, "score": null})"));
  runner.signal(SIGKILL);
  runner.finish();
  const std::filesystem::path left = folder / "out/.live.json";
  last_write_time(left, last_write_time(left) - std::chrono::minutes(1));
  EXPECT_EQ(read_live_games(folder / "out"), std::nullopt);
}

TEST_F(MatchTest, ABookMayMixPositionsAndActionsHoweverItWasSaved) {
  const std::string position = to_string(reference_position());
  write_file(folder / "book", "\xEF\xBB\xBF" + position + "\r\n\r\nF6 E5 G7\r\n");
  const Finished finished = play(two_mocks() + Words{"--book", folder / "book"}, 3);
  EXPECT_THAT(finished.errors, HasSubstr("only 2 openings"));
  std::set<std::string> openings;
  for (const StoredGame& stored : games()) {
    EXPECT_FALSE(is_forfeit(stored.ending)) << stored.cause;
    openings.insert(stored.opening_length == 0 ? to_string(stored.game.start())
                                               : to_string(opening_of(stored).actions()));
  }
  EXPECT_THAT(openings, ElementsAre(position, "f6 e5 g7"));
}

TEST_F(MatchTest, ABookKeepsItsEncodingAndANameCannotSteerTheTerminal) {
  write_file(folder / "book", std::string("f\0"
                                          "6\0"
                                          "\n\0",
                                          6));
  const Finished finished =
      play(mock("one\xC2\x9B", "illegal") + mock("two") +
               Words{"--each", "nodes=1", "--book", folder / "book", "--encoding", "utf-16le"},
           1);
  EXPECT_THAT(finished.errors, HasSubstr("one\\u009b forfeits"));
  EXPECT_THAT(finished.output + finished.errors, Not(HasSubstr("\xC2\x9B")));
  write_file(games_file(), "");
  EXPECT_EQ(resume().status, 0);
  EXPECT_EQ(games().at(0).opening_length, 1);
}

TEST_F(MatchTest, ABookMayBeFinishedGamesInAnyFormat) {
  play(two_mocks(), 1, "source");
  const Game source = games("source").at(0).game;
  for (const std::string format : {"actions", "official", "sgf"}) {
    write_file(folder / "book", run_ringside({"convert", folder / "source", "--to", format}).output);
    play(two_mocks() + Words{"--book", folder / "book"}, 1, format);
    EXPECT_EQ(games(format).at(0).opening_length, 10);
    EXPECT_EQ(games(format).at(0).game, source);
  }
  play(two_mocks() + Words{"--book", folder / "source", "--book-length", "14"}, 1);
  EXPECT_EQ(games().at(0).opening_length, 14);
}

TEST_F(MatchTest, RefusesBadSettingsBeforeAnyGame) {
  const auto with = [](const Words& keys) { return mock("one") + Words{"nodes=1"} + mock("two") + keys; };
  expect_refusal(mock("one") + Words{"nodes=1"}, 2, "from 2 to 64 engines");
  expect_refusal(with({}), 2, "engine 'two' needs one of tc");
  expect_refusal(with({"nodes=1", "depth=1"}), 2, "engine 2: give only one of");
  expect_refusal(with({"tc=fast"}), 2, "'fast'");
  expect_refusal(with({"tc=nan+0"}), 2, "'nan'");
  expect_refusal(with({"colour=red"}), 2, "'colour' is not one of");
  expect_refusal(with({"nodes=1", "option.X=1\nquit"}), 2, "not one line");
  expect_refusal(with({"proto=col333", "tc=5+1"}), 2, "needs tc=S+0");
  expect_refusal(with({"proto=codingame", "--book", "any"}), 2, "--book cannot be used");
  expect_refusal(two_mocks() + mock("one"), 2, "two engines are named 'one'");
  expect_refusal(two_mocks() + Words{"--sprt", "elo0=5", "elo1=5"}, 2, "less than");
  expect_refusal(two_mocks() + mock("three") + Words{"--sprt", "elo0=0", "elo1=5"}, 2, "exactly two");
  expect_refusal(two_mocks() + Words{"--shard", "3/2"}, 2, "from 1 to 2");
  expect_refusal(two_mocks() + Words{"--engine", "cmd=no-such-engine"}, 1,
                 "there is no program 'no-such-engine'");
  write_file(folder / "book", "f6 e5\nf6 f6\n");
  expect_refusal(two_mocks() + Words{"--engine", "cmd=" + folder / "book"}, 1, "is not executable");
  expect_refusal(two_mocks() + Words{"--book", folder / "book"}, 1, "book:2");
  EXPECT_FALSE(std::filesystem::exists(folder / "out"));
}

TEST_F(MatchTest, EnginesAreNamedAfterTheirProgramsAndRunInTheirFolders) {
  std::filesystem::create_directory(folder / "a home");
  std::filesystem::copy_file(mock_path(), folder / "a home/bot");
  play({"--engine", "cmd=./bot", "args=none 'its traces'", "--engine", "cmd=bot", "--each",
        "dir=" + folder / "a home", "depth=1"},
       1);
  EXPECT_THAT(games().at(0).names.values, ElementsAre("bot", "bot-2"));
  EXPECT_TRUE(std::filesystem::exists(folder / "a home/its traces"));
}

}  // namespace
}  // namespace ringside::test
