// CodinGame's referee lets the opponent end a turn with a row of theirs still on the board.

#include <gmock/gmock.h>

#include "tests/helpers/files.h"
#include "tests/helpers/program.h"

namespace ringside::test {
namespace {

// The opponent has scored twice, and has left e1 to e5 standing.
std::string answer_to(const std::string& columns_a_to_d, const std::vector<std::string>& offers) {
  std::string input = "1\n11\n" + columns_a_to_d +
                      "sssss.....\n.........\n..........\n.........\n........\n.......\nrr.r\n" +
                      std::to_string(offers.size()) + '\n';
  for (const std::string& offer : offers) input += offer + '\n';
  const Finished run = run_ringside({"codingame", "--turn-time", "60000", "--option", "Hash=1"}, input);
  EXPECT_EQ(run.errors, "");
  return lines_of(run.output).at(1);
}

TEST(RowLeftStanding, TheBotBreaksItRatherThanLose) {
  EXPECT_EQ(answer_to("RRRR\n.......\n........\n..R......\n", {"a2-b2", "d3-d4", "d3-f3", "a5-b5"}), "d3-f3");
}

TEST(RowLeftStanding, TheBotWinsFirstIfItCan) {
  EXPECT_EQ(answer_to("R...\nSSSSR..\n........\n..R......\n", {"d3-f3", "d3-d4", "b5-b6;xb1-b5xa2"}),
            "b5-b6;xb1-b5xa2");
}

TEST(RowLeftStanding, TheBotTakesItsOwnRowAndThenBreaksIt) {
  EXPECT_EQ(answer_to("RRRR\nSSSSS..\n........\n..R......\n",
                      {"xb1-b5xd3;a2-b2", "xb1-b5xa2;d3-d4", "xb1-b5xa2;d3-f3"}),
            "xb1-b5xa2;d3-f3");
}

}  // namespace
}  // namespace ringside::test
