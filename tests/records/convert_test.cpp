#include "records/stored_game.h"
#include "tests/helpers/program.h"
#include "tests/records/records.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;

TEST(Convert, ReadsFilesAndStandardInputInOrder) {
  const Finished run =
      run_ringside({"convert", source_path("tests/samples/records/bga.txt").string(), "-", "--to", "actions"},
                   "1.f6 2.e5");
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.output, sample("game.actions") + "f6 e5\n");
  EXPECT_EQ(run.errors, "");
}

TEST(Convert, ReportsWhatItCannotReadOrWriteAndConvertsTheRest) {
  const TemporaryFolder folder;
  const TemporaryFolder empty;
  write_file(folder / "games", "f6 e5\nf6 f6\nfen 4/7/8/9/10/4W4/10/9/8/7/4 b 0 0 - moves e5\ng7 e6\n");
  const Finished run =
      run_ringside({"convert", folder / "missing", folder / "games", empty / "", "--to", "sgf"});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(games_in(run.output), testing::ElementsAre("f6 e5", "g7 e6"));
  EXPECT_THAT(lines_of(run.errors),
              testing::ElementsAre(HasSubstr("not a tournament's folder"),
                                   HasSubstr("cannot open " + folder / "missing"),
                                   HasSubstr("games:2: 'f6': f6 is illegal: f6 is not empty"),
                                   HasSubstr("games:3: SGF cannot hold")));
}

TEST(Convert, IsToldTheVariantOfALog) {
  EXPECT_EQ(run_ringside({"convert", "-", "--to", "actions", "--variant", "blitz"}, "ann places a ring on F6")
                .output,
            "blitz f6\n");
}

TEST(Convert, NamesATournamentsEventRoundAndDate) {
  const TemporaryFolder folder;
  std::filesystem::copy(source_path("tests/samples/tournament-1"), folder / "Spring cup");
  const std::string file = folder / "Spring cup/games.jsonl";
  StoredGame stored = parse_stored_game(lines_of(read_file(file)).at(0)).or_throw();
  stored.round = 7;
  stored.ended = "2026-03-19T19:37:27Z";
  stored.notes.assign(stored.game.actions().size(), {"cp 5", 2, std::chrono::milliseconds(3)});
  write_file(file, read_file(file) + to_stored_line(stored));
  for (const char* format : {"official", "sgf"}) {
    const auto games = read_records(run_ringside({"convert", folder / "Spring cup/", "--to", format}).output);
    std::string rounds;
    for (const Result<Record>& game : games) {
      EXPECT_EQ(game->tag("Event"), "Spring cup");
      rounds += game->tag("Round");
    }
    // SGF cannot hold round 2, which starts from a set position.
    EXPECT_EQ(rounds, format == std::string("sgf") ? "117" : "11227");
    EXPECT_EQ(games.back()->date + ' ' + games.back()->time, "2026-03-19 19:37:27");
    EXPECT_EQ(games.back()->comments().back(), "cp 5, depth 2, 3 ms");
  }
}

TEST(Convert, RefusesBadUsage) {
  EXPECT_EQ(run_ringside({"convert", "-"}).status, 2);
  EXPECT_EQ(run_ringside({"convert", "--to", "sgf"}).status, 2);
  EXPECT_EQ(run_ringside({"convert", "-", "--to", "pgn"}).status, 2);
}

}  // namespace
}  // namespace ringside::test
