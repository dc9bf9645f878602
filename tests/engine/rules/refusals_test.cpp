// Bad positions and illegal actions are refused with their cause.
#include <gmock/gmock.h>

#include "engine/rules/legality.h"
#include "engine/rules/position_string.h"
#include "tests/helpers/games.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;

TEST(Refusals, PositionStrings) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "5 fields"},
      {"4/7/8/9/10/9/10/9/8/7/4 w 0 0", "5 fields"},
      {"4/7/8/9/10/9/10/9/8/7 w 0 0 -", "10 columns"},
      {"4/7/8/9/9/9/10/9/8/7/4 w 0 0 -", "column e has 9 points, but needs 10"},
      {"4/7/8/9/10/9/10/9/8/7/4w w 0 0 -", "column k has 5 points"},
      {"4/7/8/9/99999999999999999999/9/10/9/8/7/4 w 0 0 -", "column e"},
      {"x3/7/8/9/10/9/10/9/8/7/4 w 0 0 -", "column a has 'x'"},
      {"4/7/8/9/10/9/10/9/8/7/4 x 0 0 -", "next mover"},
      {"4/7/8/9/10/9/10/9/8/7/4 w 4 0 -", "White's score"},
      {"4/7/8/9/10/9/10/9/8/7/4 w 0 -1 -", "Black's score"},
      {"4/7/8/9/10/9/10/9/8/7/4 w 0 0 x", "ring owed"},
      {"4/7/8/9/10/9/10/9/8/7/4 b 0 0 -", "fit neither"},
      {"4/7/8/9/10/9/10/9/8/7/4 w 0 0 w", "fit neither"},
      {"w3/7/8/9/10/9/10/9/8/7/4 w 0 0 -", "fit neither"},
      {"4/WWWWWW1/BBBBB3/9/10/9/10/9/8/7/4 b 0 0 -", "6 white and 5 black rings"},
      {"4/WWWWW2/BBBB4/w8/10/9/10/9/8/7/4 w 0 0 -", "Black needs another ring, since"},
      {"4/WWWWW2/BBBBB3/w8/10/9/10/9/8/7/4 w 2 1 -",
       "White has 2 rings too many and Black has a ring too many,"},
      {"4/W6/8/9/10/9/10/9/8/7/4 w 0 0 -", "Black needs another ring, or must be next to move,"},
      {"4/W6/B7/9/10/9/10/9/8/7/4 b 0 0 -", "White must be next to move,"},
      {"4/7/BB6/9/10/9/10/9/8/7/4 w 0 0 -", "White needs 2 more rings,"},
      {"WWBB/7/8/9/10/9/10/9/8/7/4 w 3 3 -", "both scores are winning"},
      {"WWBB/B6/8/9/10/9/10/9/8/7/4 w 3 2 b", "already won"},
      {"4/WWWWW2/BBBBB3/wbwbwbwbw/wbwbwbwbwb/wbwbwbwbw/wbwbwbwbwb/wbwbwbwbw/wbwbw3/7/4 w 0 0 -",
       "52 markers"},
  };
  for (const auto& [text, cause] : cases) {
    const Result<Position> position = parse_position(text);
    ASSERT_FALSE(position) << text;
    EXPECT_THAT(position.error().message, HasSubstr(cause)) << text;
  }
  EXPECT_FALSE(parse_position("WWWB/BBBB3/8/9/10/9/10/9/8/7/4 w 2 0 -", {Variant::kBlitz}));
}

TEST(Refusals, Actions) {
  const Position position = position_after("d4-d5 h8-h7 d5-d6 e4-e3", reference_position());
  const std::pair<const char*, const char*> cases[] = {
      {"a1", "'a1' is not a point"},
      {"f6-", "write it like e5"},
      {"f06", "not a point"},
      {"f6-g8", "not on one line"},
      {"f6-f6", "must leave its point"},
      {"xe2-e5", "five points"},
      {"a2", "White must move a ring"},
      {"pass", "White must move a ring"},
      {"e5-e2", "White has no ring on e5"},
      {"f6-f7", "f7 is not empty"},
      {"f6-f8", "the ring on f7 is in the way"},
      {"d6-d2", "must stop on d3"},
  };
  for (const auto& [token, cause] : cases) {
    const Result<Action> action = parse_legal_action(position, token);
    ASSERT_FALSE(action) << token;
    EXPECT_THAT(action.error().message, HasSubstr(cause));
  }
}

TEST(Refusals, NotEitherCaseOrEitherEndOfARow) {
  EXPECT_EQ(to_string(parse_action("XE6-E2").or_throw()), "xe2-e6");
  EXPECT_EQ(to_string(parse_action("E10-E9").or_throw()), "e10-e9");
  EXPECT_EQ(parse_action("PASS").or_throw(), Action::pass());
}

}  // namespace
}  // namespace ringside::test
