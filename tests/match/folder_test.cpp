#include <csignal>
#include <filesystem>

#include "engine/rules/position_string.h"
#include "match/book.h"
#include "match/manifest.h"
#include "records/reader.h"
#include "tests/match/fixture.h"

namespace ringside::test {
namespace {

TEST_F(MatchTest, ResumesAfterKillsWithEveryGameOnce) {
  constexpr int kRounds = 25;
  const Words settings = two_mocks() + Words{"--concurrency", "2"};
  play(settings, kRounds, "unbroken");
  for (std::size_t stored : {3, 11}) {
    Program runner(command(settings, kRounds));
    ASSERT_TRUE(eventually([&] { return games().size() >= stored; }));
    runner.signal(SIGKILL);
    runner.finish();
  }
  play(settings, kRounds);
  EXPECT_EQ(plays(), plays("unbroken"));
}

TEST_F(MatchTest, ResumesWhereverTheLastLineWasCut) {
  play(two_mocks(), 2);
  const Words whole = plays();
  const std::string text = read_file(games_file());
  const std::size_t first_end = text.find('\n');
  for (const std::size_t size :
       {std::size_t{0}, std::size_t{1}, first_end - 1, first_end, first_end + 1, text.size() - 30}) {
    write_file(games_file(), text.substr(0, size));
    EXPECT_GT(report()["missing"], 0);
    play(two_mocks(), 2);
    EXPECT_EQ(plays(), whole) << size;
  }
}

TEST_F(MatchTest, ADamagedLineIsNamedAndNothingIsChanged) {
  play(two_mocks(), 1);
  const std::string damaged = "{\"format\":\n" + read_file(games_file());
  write_file(games_file(), damaged);
  expect_refusal(two_mocks(), 1, "games.jsonl: line 1: ");
  EXPECT_EQ(read_file(games_file()), damaged);
}

TEST_F(MatchTest, WholeGamesAreNeverTakenForACutLine) {
  play(two_mocks(), 2);
  std::string text = read_file(games_file());
  std::ranges::replace(text, '\n', '\r');
  write_file(games_file(), text);
  EXPECT_EQ(report()["games"], 4);
  std::erase(text, '\r');
  write_file(games_file(), text);
  expect_refusal(two_mocks(), 1, "games.jsonl: line 1: ", 2);
  EXPECT_EQ(read_file(games_file()), text);
}

TEST_F(MatchTest, RefusesAnEngineThatIsSetToAnotherVariant) {
  expect_refusal(two_mocks() + Words{"option.Variant=blitz"}, 2, "use --variant");
}

TEST_F(MatchTest, RefusesAFolderWithAnotherTournament) {
  play(two_mocks(), 2);
  const std::string before = read_file(games_file());
  write_file(folder / "book", "f6\n");
  expect_refusal(two_mocks() + Words{"--seed", "2"}, 1,
                 "holds a different tournament: seed is 1 there and 2 here", 3);
  expect_refusal(two_mocks(), 1, "rounds is 2 there and 1 here");
  expect_refusal(two_mocks() + Words{"option.Hash=2"}, 1, "engine 1's option.Hash is not given there", 2);
  expect_refusal(two_mocks() + Words{"--book", folder / "book"}, 1, "book is", 2);
  expect_refusal(two_mocks() + Words{"--shard", "1/2"}, 1, "shard is", 2);
  EXPECT_EQ(report()["scheduled"], 4);
  EXPECT_EQ(read_file(games_file()), before);
}

TEST_F(MatchTest, RefusesAFolderInUse) {
  const Words engines = mock("stuck", "stall " + traces()) + mock("good") + Words{"--each", "nodes=1"};
  const Program runner(command(engines, 1));
  ASSERT_TRUE(eventually([&] { return traced_processes().size() == 2; }));
  expect_refusal(engines, 1, "is in use");
  EXPECT_EQ(report()["games"], 0);
}

TEST_F(MatchTest, AFullDiskIsAnErrorAndLosesNoStoredGame) {
  // A limit on the size of files fails a write part of the way through, as a full disk does.
  Program limited(Words{"-c", R"(ulimit -f 8; exec "$0" "$@")", program_path()} + command(two_mocks(), 5),
                  "sh");
  const Finished finished = limited.finish();
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.errors, HasSubstr("cannot write " + games_file()));
  EXPECT_TRUE(read_file(games_file()).ends_with("}\n"));
  play(two_mocks(), 5);
  EXPECT_EQ(games().size(), 10);
}

TEST_F(MatchTest, ShardsAddUpToTheWholeTournament) {
  const Words engines = two_mocks() + mock("three");
  play(engines, 3, "whole");
  Words merged;
  for (const std::string part : {"1", "2", "3", "4"}) {
    EXPECT_THAT(play(engines + Words{"--shard", part + "/4"}, 3, part).output, Not(HasSubstr("missing")));
    merged = merged + plays(part);
  }
  EXPECT_THAT(merged, ::testing::UnorderedElementsAreArray(plays("whole")));
  EXPECT_EQ(report({"4", "2", "1", "3"})["pairings"], report({"whole"})["pairings"]);

  const nlohmann::json flawed = report({"1", "2", "2", "4"});
  EXPECT_EQ(flawed["games"], 14);
  EXPECT_EQ(flawed["missing"], 4);
  EXPECT_EQ(flawed["repeated"], 4);
  const std::string text =
      run_ringside({"report", folder / "1", folder / "2", folder / "2", folder / "4"}).output;
  EXPECT_THAT(text, HasSubstr("4 games are missing, in rounds 1, 3\n"));
  EXPECT_THAT(text, HasSubstr("4 games are stored twice, and counted once, in rounds 1, 2\n"));
}

TEST_F(MatchTest, ShardsBesideEachOtherStopAtTheirMergedVerdict) {
  const auto shard = [&](const std::string& number, const std::string& out) {
    return play(mock("good") + mock("bad", "illegal") +
                    Words{"--each", "nodes=1", "--sprt", "elo0=0", "elo1=200", "--shard", number + "/4"},
                16, out)
        .output;
  };
  // Four pairs are too few, and eight are enough.
  EXPECT_THAT(shard("1", "test/1"), Not(HasSubstr("together")));
  EXPECT_THAT(shard("2", "apart/2"), Not(HasSubstr("together")));
  shard("2", "test/2");
  EXPECT_THAT(shard("3", "test/3"), HasSubstr("The shards together accept H1"));
  EXPECT_EQ(games("test/3").size(), 0);
  EXPECT_GT(report({"test/1", "test/2", "test/3"})["missing"], 0);
  shard("4", "test/4");
  const nlohmann::json merged = report({"test/1", "test/2", "test/3", "test/4"});
  EXPECT_EQ(merged["sprt"]["verdict"], "H1");
  EXPECT_EQ(merged["missing"], 0);
}

TEST_F(MatchTest, ShardsKeepToOneEditionOfTheBook) {
  use_built_in_book = true;
  const auto set_edition = [&](const std::string& out, const std::string& edition) {
    nlohmann::json manifest = nlohmann::json::parse(read_file(folder / (out + "/tournament.json")));
    for (const char* field : {"origin", "digests"}) manifest.erase(field);
    manifest["book"] = edition;
    write_file(folder / (out + "/tournament.json"), manifest.dump());
  };
  play(two_mocks() + Words{"--shard", "2/2", "--book", "builtin:short"}, 1, "2");
  set_edition("2", "4000 openings, cc204769633b4900");
  play(two_mocks() + Words{"--shard", "1/2"}, 1, "1");
  EXPECT_EQ(report({"1", "2"})["games"], 2);
  set_edition("2", "4000 openings, a562509c20065e37");
  EXPECT_THAT(resume({}, "1").errors, HasSubstr("plays another version of the book"));
}

TEST_F(MatchTest, DifferentTournamentsAreNotMerged) {
  play(two_mocks(), 1, "first");
  play(two_mocks() + Words{"--seed", "2"}, 1, "second");
  const Finished finished = run_ringside({"report", folder / "first", folder / "second"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.errors, HasSubstr("holds a different tournament"));
}

TEST_F(MatchTest, ThePageStandsAloneAndKeepsNamesAsText) {
  const Words engines = mock("<script>&", "nonsense") + mock("two") + Words{"--each", "nodes=1"};
  play(engines + Words{"--sprt", "elo0=0", "elo1=5"}, 2, "duel");
  play(engines + mock("three"), 1, "many");
  for (const auto& [out, plot] : {std::pair{"duel", "log-likelihood ratio"}, {"many", "Ratings, with"}}) {
    ASSERT_EQ(run_ringside({"report", folder / out, "--html", folder / "page"}).status, 0);
    const std::string page = read_file(folder / "page");
    for (const char* wanted : {"&lt;script&gt;&amp;", "<svg", plot}) EXPECT_THAT(page, HasSubstr(wanted));
    for (const char* unwanted : {"<script>&", "<b>", "http", "src=", "nan", "inf"})
      EXPECT_THAT(page, Not(HasSubstr(unwanted)));
  }
}

TEST_F(MatchTest, AFolderOfPagesKeepsOnlyItsPresentGames) {
  for (const int rounds : {1, 2}) {
    play(two_mocks(), rounds);
    ASSERT_EQ(run_ringside({"report", folder / "out", "--html", folder / "site" + "/"}).status, 0);
    write_file(folder / "site/ringside-games/mine.js", "");
  }
  Words files;
  for (const auto& entry : std::filesystem::directory_iterator(folder / "site/ringside-games"))
    files.push_back(entry.path().filename().string());
  std::ranges::sort(files);
  ASSERT_THAT(files, ElementsAre(testing::_, "mine.js"));
  EXPECT_THAT(read_file(folder / "site/index.html"), HasSubstr(files[0]));
}

// The sample was written by the first release. It must always load, resume and report the same.
TEST_F(MatchTest, TheFirstFormatStillLoads) {
  std::filesystem::copy(source_path("tests/samples/tournament-1"), folder / "out");
  const nlohmann::json result = report();
  EXPECT_EQ(result["games"], 4);
  EXPECT_EQ(result["endings"]["illegal"], 1);
  EXPECT_EQ(result["engines"][0]["name"], "steady");

  const std::string text = read_file(folder / "out/tournament.json");
  const Manifest manifest = parse_manifest(text).or_throw();
  EXPECT_EQ(to_json(manifest), text);
  std::istringstream book("f6 e5 g7 e6\n" + to_string(games().at(2).game.start()));
  EXPECT_EQ(fingerprint(read_book(book, "book", {}).or_throw()), manifest.tournament.book);
  EXPECT_THAT(shuffled(5, 1), ElementsAre(0, 2, 4, 1, 3));
}

// `rate` wrote the sample, which has every field that was added to the first format.
TEST_F(MatchTest, NotesDigestsAndALadderStillLoad) {
  std::filesystem::copy(source_path("tests/samples/tournament-1-rated"), folder / "out");
  const nlohmann::json result = report();
  EXPECT_EQ(result["level"], 1);
  EXPECT_EQ(result["missing"], 0);
  EXPECT_THAT(result["changes"], ElementsAre("'./bot' of engine 'bot' has changed since game 2"));
  const std::string manifest = read_file(folder / "out/tournament.json");
  EXPECT_EQ(to_json(parse_manifest(manifest).or_throw()), manifest);
  std::string lines;
  for (const StoredGame& stored : games()) lines += to_stored_line(stored);
  EXPECT_EQ(lines, read_file(games_file()));
  EXPECT_THAT(games().back().last_errors, ElementsAre("out of cheese"));
  EXPECT_EQ(record_of(games().back()).opening_length, 2);
}

// The first release played two of its rounds from the built-in book, and its last three games were then
// deleted.
TEST_F(MatchTest, AFolderWithoutDigestsResumesWithItsOpenings) {
  std::filesystem::copy(source_path("tests/samples/tournament-1-unfinished"), folder / "out");
  std::filesystem::copy_file(mock_path(), folder / "mock");
  const std::string before = read_file(games_file());
  const Finished finished = run_in("", {"match", "--out", "out"});
  EXPECT_EQ(finished.status, 0) << finished.errors;
  EXPECT_TRUE(read_file(games_file()).starts_with(before));
  const std::vector<StoredGame> all = games();
  ASSERT_EQ(all.size(), 4);
  EXPECT_EQ(all[1].game, all[0].game);
  EXPECT_THAT(to_string(all[2].game.actions()), ::testing::StartsWith("i8 d1 b4 h11 b5 c8 h10 c5 k9 e6"));
  EXPECT_EQ(parse_manifest(read_file(folder / "out/tournament.json"))->digests.size(), 2);
  EXPECT_EQ(run_in("", {"match", "--out", "out", "--engine", "cmd=./mock"}).status, 0);
  EXPECT_EQ(games().size(), 12);
}

TEST_F(MatchTest, MoreRoundsGoOnInTheSameFolder) {
  const Words engines = two_mocks() + mock("three");
  play(engines, 3, "whole");
  play(engines, 1);
  play(engines, 3);
  EXPECT_EQ(plays(), plays("whole"));
  EXPECT_EQ(report()["scheduled"], 18);

  play(engines + Words{"--shard", "1/2"}, 1, "behind");
  play(engines + Words{"--shard", "2/2"}, 3, "ahead");
  const nlohmann::json merged = report({"behind", "ahead"});
  EXPECT_EQ(merged["games"], 12);
  EXPECT_EQ(merged["missing"], 6);
}

TEST_F(MatchTest, ABadLogLeavesNoNewFolder) {
  for (const std::string& log :
       {folder / "nowhere/log", folder / "", std::string("/dev/full"), folder / "new/out/games.jsonl"}) {
    EXPECT_NE(run_ringside(command(two_mocks() + Words{"--log", log}, 1, "new/out")).status, 0) << log;
    EXPECT_FALSE(std::filesystem::exists(folder / "new")) << log;
  }
  play(two_mocks() + Words{"--log", folder / "out/log"}, 1);
  EXPECT_THAT(read_file(folder / "out/log"), HasSubstr(" 2 - = stored as game 2\n"));
}

TEST(StoredGames, AreConvertedAfterAKillInMidLine) {
  const StoredGame stored{.names = {{"new", "old"}},
                          .game = read_records("f6 e5").front()->game,
                          .outcome = Outcome::kBlackWins,
                          .ending = MatchEnding::kCrash};
  const std::string line = to_stored_line(stored);
  const TemporaryFolder folder;
  write_file(folder / kGamesFileName, line + line.substr(0, 40));
  const Finished run = run_ringside({"convert", folder / "", "--to", "official"});
  EXPECT_EQ(run.status, 0);
  const std::string event = std::filesystem::path(folder / "").parent_path().filename().string();
  EXPECT_EQ(run.output,
            "[White \"new\"]\n[Black \"old\"]\n[Result \"0-1\"]\n[Termination \"crash\"]\n[Event \"" + event +
                "\"]\n\n1.f6\n2.e5\n");

  const Finished damaged =
      run_ringside({"convert", "-", "--to", "actions"}, line + line.substr(0, 40) + '\n' + line);
  EXPECT_EQ(damaged.output, "f6 e5\nf6 e5\n");
  EXPECT_THAT(damaged.errors, HasSubstr("standard input:2: "));
}

TEST(StoredGames, RefuseWhatCannotBeTrue) {
  const std::string line = lines_of(read_file(source_path("tests/samples/tournament-1/games.jsonl"))).at(0);
  const auto error_with = [&](const std::string& key, const nlohmann::json& value) {
    nlohmann::json object = nlohmann::json::parse(line);
    object[key] = value;
    const Result<StoredGame> stored = parse_stored_game(object.dump());
    return stored ? "" : stored.error().message;
  };
  EXPECT_EQ(error_with("a later addition", {{"nested", 1}}), "");
  EXPECT_THAT(error_with("scores", {"cp 1"}), HasSubstr("an entry for each action"));
  EXPECT_THAT(error_with("stderr", {1, 2}), HasSubstr("'stderr' must hold text"));
  EXPECT_THAT(error_with("format", 2), HasSubstr("format 2"));
  EXPECT_THAT(error_with("game", -1), HasSubstr("'game' must be"));
  EXPECT_THAT(error_with("result", "*"), HasSubstr("do not follow"));
  EXPECT_THAT(error_with("actions", "f6 f6"), HasSubstr("f6 is illegal"));
  EXPECT_FALSE(parse_stored_game(std::string(60'000, '[')));
  EXPECT_THAT(parse_manifest(std::string(60'000, '[')).error().message, HasSubstr("nested too deeply"));
}

}  // namespace
}  // namespace ringside::test
