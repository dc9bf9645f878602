#include <gmock/gmock.h>

#include <sstream>

#include "records/col333_notation.h"
#include "tests/helpers/files.h"
#include "tests/helpers/games.h"

namespace ringside {
namespace {

using testing::HasSubstr;

// White's ring on e5 completes e1-e5 by leaving; with a marker on e6 too, there are two rows to choose from.
constexpr std::string_view kOneRow = "WWWW/BBBBB2/8/9/wwwwW5/9/10/9/8/7/4 w 0 0 -";
constexpr std::string_view kTwoRows = "WWWW/BBBBB2/8/9/wwwwWw4/9/10/9/8/7/4 w 0 0 -";

std::string tokens_or_error(const Result<std::vector<Action>>& turn) {
  return turn ? to_string(*turn) : turn.error().message;
}

std::string read_turn(std::string_view position, std::string_view text) {
  return tokens_or_error(parse_turn(test::position_of(position), text));
}

TEST(TurnNotation, WritesARowAndItsRingTogether) {
  EXPECT_EQ(to_long_form(*parse_turn(test::position_of(kOneRow), "E5-F5;XE5-E1XA2")), "e5-f5;xe1-e5xa2");
}

TEST(TurnNotation, ShortFormNeedsASingleRow) {
  EXPECT_EQ(read_turn(kOneRow, "e5-f5;xa2"), "e5-f5 xe1-e5 xa2");
  EXPECT_THAT(read_turn(kTwoRows, "e5-f5;xa2"), HasSubstr("ambiguous: write one of xe1-e5 xe2-e6"));
}

TEST(TurnNotation, RefusesLessOrMoreThanATurn) {
  EXPECT_THAT(read_turn(kOneRow, ""), HasSubstr("empty"));
  EXPECT_THAT(read_turn(kOneRow, "e5-f5"), HasSubstr("unfinished: White must remove a row"));
  EXPECT_THAT(read_turn(kOneRow, "e5-f5;xa2;b1-c1"), HasSubstr("after the end of White's turn"));
}

TEST(Col333Notation, MatchesEveryPointVector) {
  const std::vector<std::string> lines = test::vector_lines("col333-points.txt");
  ASSERT_EQ(lines.size(), kPointCount);
  for (const std::string& line : lines) {
    Col333Point place;
    std::string name;
    std::istringstream(line) >> place.hexagon >> place.position >> name;
    EXPECT_EQ(from_col333(place), parse_point(name)) << line;
    EXPECT_EQ(to_col333(parse_point(name).value()), place) << line;
  }
}

TEST(Col333Notation, SaysWhatIsWrong) {
  for (const auto& [text, cause] : {std::pair{"P 5 0", "not a point"},
                                    {"P 6 1", "not a point"},
                                    {"P 1 6", "not a point"},
                                    {"P 1", "needs a hexagon and a position"},
                                    {"P one 1", "whole number"},
                                    {"Q 1 1", "expected P, S, RS or X"},
                                    {"S 1 1 X 0 0", "followed by M"},
                                    {"RS 0 0 RE 1 1", "not a row of five"}}) {
    EXPECT_THAT(tokens_or_error(parse_col333_turn(Position(), text)), HasSubstr(cause)) << text;
  }
}

TEST(Notations, EveryTurnOfRandomGamesReadsBack) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Rules rules{.referee = seed % 2 == 0 ? Referee::kOfficial : Referee::kCol333};
    for (const Turn& turn : turns_of(test::random_game(seed, rules))) {
      ASSERT_EQ(tokens_or_error(parse_turn(turn.before, to_long_form(turn))), to_string(turn.actions));
      if (turn.actions.back() == Action::pass()) continue;
      ASSERT_EQ(tokens_or_error(parse_col333_turn(turn.before, to_col333(turn.actions))),
                to_string(turn.actions));
    }
  }
}

}  // namespace
}  // namespace ringside
