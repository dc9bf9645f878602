#include "review/reason.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "engine/rules/movegen.h"
#include "engine/rules/position_string.h"
#include "engine/support/random.h"
#include "review/text.h"
#include "tests/records/records.h"

namespace ringside::test {
namespace {

// The explanation of the one line's first turn, if the other's is the best.
std::string explained(const std::string& position, const std::string& played, const std::string& best) {
  const auto line = [&](const std::string& tokens) {
    const Game game = record_in("fen " + position + " moves " + tokens).game;
    return std::vector(game.actions().begin(), game.actions().end());
  };
  const Position before = position_of(position);
  const Evaluation worse{.value = 0.2, .line = line(played)};
  return explanation_of(
      judge_turn(turns_of(before, worse.line).front(), {.value = 0.8, .line = line(best)}, worse, {}));
}

TEST(Reason, BlamesARemovalOnlyAfterTheSameMove) {
  const std::string six = "WWWW/7/8/9/wwwwWw4/9/10/9/8/BBBBB2/4 w 0 0 -";
  EXPECT_EQ(explained(six, "e5-f5 xe1-e5 xa2", "e5-f5 xe2-e6 xa2"), "It removes the wrong row, with xe1-e5.");
  EXPECT_EQ(explained(six, "e5-f5 xe1-e5 xa2", "e5-f5 xe1-e5 xf5"), "It gives up the wrong ring, on a2.");
  EXPECT_THAT(explained(six, "e5-g5 xe1-e5 xa2", "e5-f5 xe2-e6 xa2"),
              testing::Not(testing::HasSubstr("wrong")));
}

TEST(Reason, NamesTheRingThatIsShutIn) {
  // The only ways out of b1 are along its column, its row and its diagonal.
  EXPECT_EQ(explained("4/1B5/BW6/2B6/3WWWW3/9/10/9/8/7/2BB w 0 0 -", "c2-b1 k9-j9", "c2-c6 k9-j9"),
            "It lets the ring on b1 be shut in, with 0 moves left.");
}

TEST(Reason, ComparesLineUpsAndThenTheEdge) {
  const std::string two_each = "4/7/8/9/3WW5/9/10/3BB4/8/7/4 w 0 0 -";
  EXPECT_EQ(explained(two_each, "b3 h8", "h5 k9"), "It lets Black line up 3 pieces for a row on h4-h8.");
  EXPECT_EQ(explained(two_each, "b3 k9", "e7 k9"), "It misses lining up 3 pieces of White's for a row.");
  EXPECT_EQ(explained(two_each, "b3 k9", "b1 k9"),
            "It puts the ring on b3, where a marker is easier to flip than on the edge.");
  EXPECT_EQ(explained(two_each, "b1 k9", "b3 k9"), "");
}

TEST(Reason, NamesTheScoreAtWhichTheMarkersRunOut) {
  std::uint64_t seed = 0;
  const auto is_wanted = [](const Game& game) {
    const Turn last = turns_of(game).back();
    return game.position().ending() == Ending::kMarkers && last.actions.size() == 1 &&
           game.position().outcome() == win_for(opponent(last.side()));
  };
  while (!is_wanted(random_game(seed))) ++seed;
  const Turn last = turns_of(random_game(seed)).back();
  const Evaluation lost{0, Proven::kLoss, last.actions};
  const TurnReview turn{.turn = last, .played = lost, .why = why_worse(last.before, lost, lost, 1)};
  EXPECT_THAT(explanation_of(turn),
              testing::EndsWith("run out at rings " + std::to_string(last.before.score(Side::kWhite)) + '-' +
                                std::to_string(last.before.score(Side::kBlack)) + '.'));
}

// By trying everything: whether the next row is the side's, within so many of its moves.
bool gets_next_row(const Position& position, Side side, int moves) {
  if (position.removal_due()) return position.actor() == side;
  if (position.is_over() || moves == 0) return false;
  const bool is_own = position.actor() == side;
  for (const Action action : legal_actions(position)) {
    if (gets_next_row(position.after(action), side, is_own ? moves - 1 : moves) == is_own) return is_own;
  }
  return !is_own;
}

// Four whole turns, or as many as the game has left.
std::vector<Turn> random_line(Position position, Random& random) {
  Game game(position);
  for (int changes = 0; changes < 4 && !position.is_over();) {
    const ActionList actions = legal_actions(position);
    const Side actor = position.actor();
    game.play(actions[random.below(static_cast<std::uint32_t>(actions.size()))]).or_throw();
    position = game.position();
    if (position.actor() != actor) ++changes;
  }
  return turns_of(game);
}

Evaluation evaluation_along(const std::vector<Turn>& turns) {
  Evaluation evaluation;
  for (const Turn& turn : turns)
    evaluation.line.insert(evaluation.line.end(), turn.actions.begin(), turn.actions.end());
  return evaluation;
}

// Whatever the two lines are, a reason must be true of the one and not of the other.
TEST(Reason, EachHoldsOnTheBoard) {
  Random random(1);
  std::set<Reason> seen;
  for (const Position& before : random_positions(16)) {
    if (before.phase() != Phase::kMove) continue;
    const std::vector<Turn> played = random_line(before, random);
    const std::vector<Turn> best = random_line(before, random);
    if (played.size() < 4 || best.size() < 4) continue;
    const Why why = why_worse(before, evaluation_along(played), evaluation_along(best), 300);
    SCOPED_TRACE(to_string(before) + " moves " + to_string(evaluation_along(played).line));
    const Side side = before.actor();
    const Side other = opponent(side);
    const auto only_after = [](const std::vector<Turn>& one, const std::vector<Turn>& another, Side whose,
                               int moves) {
      return gets_next_row(one[1].before, whose, moves) && !gets_next_row(another[1].before, whose, moves);
    };
    const auto flipped = [](const Turn& turn, Side owner) {
      const Position after = turn.before.after(turn.actions[0]);
      return std::ranges::count_if(kAllPoints, [&](Point point) {
        return turn.before.at(point) == marker_of(owner) && after.at(point) == marker_of(opponent(owner));
      });
    };
    const auto score = [&](const std::vector<Turn>& line, Side whose) {
      return after_all(before, evaluation_along(line).line).score(whose);
    };
    switch (why.reason) {
      case Reason::kMakesOpponentsRow: EXPECT_TRUE(only_after(played, best, other, 0)); break;
      case Reason::kMissesRow: EXPECT_GT(best[1].before.score(side), played[1].before.score(side)); break;
      case Reason::kAllowsRow: EXPECT_TRUE(only_after(played, best, other, 1)); break;
      case Reason::kAllowsForcedRow:
        if (why.count > 2) continue;
        EXPECT_TRUE(only_after(played, best, other, why.count));
        EXPECT_TRUE(gets_next_row(played[1].before.after(why.evidence.at(0)), other, why.count - 1));
        break;
      case Reason::kMissesForcedRow:
        if (why.count > 2) continue;
        EXPECT_TRUE(only_after(best, played, side, why.count - 1));
        break;
      case Reason::kConcedesRow: EXPECT_GT(score(played, other), score(best, other)); break;
      case Reason::kGivesUpRow: EXPECT_GT(score(best, side), score(played, side)); break;
      case Reason::kLeavesFlips:
        if (played[1].before.removal_due()) continue;
        EXPECT_EQ(flipped(played[1], side), why.count);
        break;
      case Reason::kFlipsOwnMarkers: EXPECT_EQ(flipped(played[0], side), why.count); break;
      case Reason::kMissesFlips: EXPECT_EQ(flipped(best[0], other), why.count); break;
      default: continue;
    }
    seen.insert(why.reason);
  }
  EXPECT_EQ(seen.size(), 10) << "each case above is to be met";
}

}  // namespace
}  // namespace ringside::test
