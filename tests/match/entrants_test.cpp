// Going on from a folder's own settings, and joining its tournament.
#include <filesystem>
#include <set>

#include "match/manifest.h"
#include "tests/match/fixture.h"

namespace ringside::test {
namespace {

TEST(Schedule, EntrantsAndRoundsOnlyAddSlotsAndEachGameHasOne) {
  for (const bool gauntlet : {false, true}) {
    Tournament tournament{.players = std::vector<Player>(2), .gauntlet = gauntlet};
    std::vector<std::pair<std::uint64_t, std::array<std::size_t, 2>>> games;
    for (const auto& [entrants, rounds] : {std::pair{0, 2}, {1, 2}, {2, 3}, {0, 5}, {1, 5}, {1, 6}}) {
      tournament.add_entrants(std::vector<Player>(entrants));
      tournament.rounds = rounds;
      const Schedule schedule(tournament);
      for (std::uint64_t slot = 0; slot < schedule.slot_count(); ++slot) {
        const Fixture fixture = schedule.fixture(slot);
        if (slot == games.size()) games.emplace_back(fixture.round, fixture.players.values);
        ASSERT_EQ(games[slot], std::pair(fixture.round, fixture.players.values));
        ASSERT_LT(fixture.round, tournament.rounds);
      }
      const std::size_t count = tournament.players.size();
      EXPECT_EQ(std::set(games.begin(), games.end()).size(), rounds * (count - 1) * (gauntlet ? 2 : count));
    }
  }
}

class Entrants : public MatchTest {
 protected:
  // Without their slots.
  std::multiset<std::string> meetings(const std::string& out) const {
    std::multiset<std::string> all;
    for (const std::string& line : plays(out)) all.insert(line.substr(line.find("\"round\"")));
    return all;
  }
};

TEST_F(Entrants, PlayOnlyTheMissingGamesOfATournamentThatHadThemFromTheStart) {
  play(two_mocks() + mock("three") + mock("four") + Words{"--seed", "5"}, 2, "whole");
  play(two_mocks() + Words{"--seed", "5"}, 1);
  const std::string before = read_file(games_file());
  for (int time = 0; time < 2; ++time) EXPECT_EQ(resume(mock("three")).status, 0);
  EXPECT_EQ(games().size(), 6);
  EXPECT_EQ(resume(mock("four") + Words{"--rounds", "2"}).status, 0);
  EXPECT_TRUE(read_file(games_file()).starts_with(before));
  EXPECT_EQ(meetings("out"), meetings("whole"));

  write_file(games_file(), before);
  EXPECT_THAT(run_ringside({"report", folder / "out"}).output,
              HasSubstr("22 games are missing, in rounds 1, 2"));
  EXPECT_EQ(resume().status, 0);
  EXPECT_EQ(meetings("out"), meetings("whole"));
}

TEST_F(Entrants, ThatCannotPlayLeaveTheFolderAsItWas) {
  play(two_mocks(), 1);
  const std::string manifest = read_file(folder / "out/tournament.json");
  EXPECT_THAT(resume(mock("dead", "exit-at-start")).errors, HasSubstr("engine 'dead' exited"));
  EXPECT_THAT(resume(mock("two", "scores")).errors, HasSubstr("a new version joins under a name of its own"));
  EXPECT_THAT(resume(mock("three") + Words{"--seed", "2"}).errors, HasSubstr("seed is 1 there"));
  EXPECT_EQ(read_file(folder / "out/tournament.json"), manifest);

  play(two_mocks() + Words{"--sprt", "elo0=0", "elo1=5"}, 1, "test");
  EXPECT_THAT(resume(mock("three"), "test").errors, HasSubstr("cannot join an SPRT"));
  EXPECT_THAT(resume(mock("two") + mock("one"), "test").errors, HasSubstr("name it first"));
  EXPECT_EQ(resume({}, "nothing").status, 2);
}

TEST_F(Entrants, GetTheOpeningsOfTheStoredGamesIfTheBookIsGone) {
  play(two_mocks() + mock("three"), 2, "whole");
  play(two_mocks(), 2);
  std::filesystem::remove(folder / "short-book");
  EXPECT_EQ(resume(mock("three")).status, 0);
  EXPECT_EQ(meetings("out"), meetings("whole"));
  EXPECT_THAT(resume({"--rounds", "3"}).errors, HasSubstr("cannot find the book"));
}

TEST_F(Entrants, KeepTheDirectoriesThatTheyWereEnteredFrom) {
  needs_posix("shell");
  for (const std::string home : {"club", "club/eve"}) {
    std::filesystem::create_directory(folder / home);
    write_file(folder / (home + "/bot.sh"), "exec '" + mock_path() + "' # " + home);
  }
  const Words first{"match",  "--engine", "name=ann",      "--engine", "name=bob",
                    "--each", "cmd=sh",   "args=bot.sh",   "nodes=1",  "--rounds",
                    "1",      "--book",   "../short-book", "--out",    "league"};
  ASSERT_EQ(run_in("club", first).status, 0);
  ASSERT_EQ(run_in("club/eve", {"match", "--out", "../league/", "--engine", "name=eve"}).status, 0);
  std::filesystem::rename(folder / "club", folder / "moved");
  EXPECT_EQ(resume({"--rounds", "2"}, "moved/league").status, 0);
  EXPECT_EQ(report({"moved/league"})["games"], 12);
  EXPECT_EQ(report({"moved/league"})["endings"]["crash"], 0);
}

// A third engine joined after the first round.
TEST_F(Entrants, TheSecondFormatStillLoads) {
  std::filesystem::copy(source_path("tests/samples/tournament-2"), folder / "out");
  const std::string manifest = read_file(folder / "out/tournament.json");
  EXPECT_EQ(to_json(parse_manifest(manifest).or_throw()), manifest);
  std::string lines;
  for (const StoredGame& stored : games()) lines += to_stored_line(stored);
  EXPECT_EQ(lines, read_file(games_file()));
  EXPECT_EQ(report()["endings"]["adjudication"], 12);
  EXPECT_EQ(report()["missing"], 0);
}

}  // namespace
}  // namespace ringside::test
