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

TEST(Convert, RefusesBadUsage) {
  EXPECT_EQ(run_ringside({"convert", "-"}).status, 2);
  EXPECT_EQ(run_ringside({"convert", "--to", "sgf"}).status, 2);
  EXPECT_EQ(run_ringside({"convert", "-", "--to", "pgn"}).status, 2);
}

}  // namespace
}  // namespace ringside::test
