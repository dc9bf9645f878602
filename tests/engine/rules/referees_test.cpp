// Where other referees depart from the official rules.
#include <gtest/gtest.h>

#include "engine/rules/movegen.h"
#include "tests/helpers/games.h"

namespace ringside::test {
namespace {

// Replays official games under another referee, as far as both allow.
template <typename Check>
void compare_with(Referee referee, int games, Check check) {
  for (int seed = 1; seed <= games; ++seed) {
    const Game game = random_game(seed);
    Position official;
    Position other(Rules{.referee = referee});
    for (const Action action : game.actions()) {
      official.play(action);
      other.play(action);
      if (official.phase() == other.phase()) continue;
      check(official, other);
      break;
    }
  }
}

TEST(Referees, Col333PlaysOnPastTheLastMarker) {
  int differences = 0;
  compare_with(Referee::kCol333, 20, [&](const Position& official, const Position& other) {
    ++differences;
    EXPECT_EQ(official.ending(), Ending::kMarkers);
    EXPECT_GT(count_legal_actions(other), 0);
  });
  EXPECT_GT(differences, 0);
}

TEST(Referees, CodinGameDoesNotScoreARowHandedOverByTheLastMarker) {
  int differences = 0;
  compare_with(Referee::kCodinGame, 200, [&](const Position& official, const Position& other) {
    if (official.phase() == Phase::kPass) return;
    ++differences;
    EXPECT_EQ(other.ending(), Ending::kMarkers);
    EXPECT_EQ(official.phase(), Phase::kRemoveRow);
    EXPECT_EQ(official.actor(), official.next_mover());
  });
  EXPECT_GT(differences, 0);
}

TEST(Referees, CodinGameMakesABlockedPlayerLose) {
  const char* blocked = "WWWB/1BBBB2/8/9/10/9/10/9/8/7/4 w 2 0 -";
  EXPECT_EQ(position_of(blocked).phase(), Phase::kPass);
  EXPECT_EQ(position_of(blocked, {.referee = Referee::kCodinGame}).outcome(), Outcome::kBlackWins);
}

}  // namespace
}  // namespace ringside::test
