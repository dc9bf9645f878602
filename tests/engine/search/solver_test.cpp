#include "engine/solver/solver.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>

#include "engine/rules/legality.h"
#include "engine/rules/movegen.h"
#include "engine/rules/position_string.h"
#include "engine/solver/goal.h"
#include "engine/support/random.h"
#include "tests/helpers/files.h"
#include "tests/helpers/games.h"

namespace ringside::test {
namespace {

// Tries every action of both sides, and knows nothing but the rules. It gives up past a number of positions.
class BruteForce {
 public:
  explicit BruteForce(int positions) : positions_left_(positions) {}

  // As to_string(Proof), looking `actions` ahead.
  std::optional<std::string> verdict(const Position& position, int actions) {
    const Side actor = position.actor();
    std::string found = "unknown";
    for (int length = 0; length <= actions && found == "unknown"; ++length) {
      if (forces(position, actor, false, length)) {
        found = "win " + std::to_string(length);
      } else if (forces(position, opponent(actor), false, length)) {
        found = "loss " + std::to_string(length);
      } else if (forces(position, actor, true, length) && forces(position, opponent(actor), true, length)) {
        found = "draw";
      }
    }
    return positions_left_ > 0 ? std::optional(found) : std::nullopt;
  }

 private:
  bool forces(const Position& position, Side side, bool or_draw, int actions) {
    if (position.is_over()) {
      return position.outcome() == win_for(side) || (or_draw && position.outcome() == Outcome::kDraw);
    }
    if (actions == 0 || positions_left_ <= 0) return false;
    const bool chooses = position.actor() == side;
    for (const Action action : legal_actions(position)) {
      --positions_left_;
      if (forces(position.after(action), side, or_draw, actions - 1) == chooses) return chooses;
    }
    return !chooses;
  }

  int positions_left_;
};

// The line is legal, ends the game as the verdict says, and neither side could do better anywhere along it.
void expect_best_play(const Position& start, const Proof& proof) {
  ASSERT_EQ(proof.line.empty(), proof.verdict == Proven::kUnknown || start.is_over());
  if (proof.line.empty()) return;
  const Side winner = proof.verdict == Proven::kWin ? start.actor() : opponent(start.actor());
  Position position = start;
  int left = proof.distance;
  for (const Action action : proof.line) {
    ASSERT_TRUE(is_legal(position, action));
    position.play(action);
    const std::string side = position.actor() == winner ? "win " : "loss ";
    EXPECT_EQ(to_string(solve(position)),
              proof.verdict == Proven::kDraw ? "draw" : side + std::to_string(--left));
  }
  EXPECT_EQ(position.outcome(), proof.verdict == Proven::kDraw ? Outcome::kDraw : win_for(winner));
}

// Counts the verdicts that brute force could confirm.
void compare(const Position& position, int actions, std::map<Proven, int>& confirmed) {
  SCOPED_TRACE(to_string(position));
  const std::optional<std::string> expected = BruteForce(20'000).verdict(position, actions);
  if (!expected) return;
  const Proof proof = solve(position, {.actions = actions});
  EXPECT_EQ(to_string(proof), *expected);
  expect_best_play(position, proof);
  ++confirmed[proof.verdict];
}

std::vector<Position> last_positions(const Game& game, std::size_t count) {
  std::vector<Position> positions{game.start()};
  for (const Action action : game.actions()) positions.push_back(positions.back().after(action));
  positions.erase(positions.begin(),
                  positions.end() - static_cast<std::ptrdiff_t>(std::min(count, positions.size())));
  return positions;
}

TEST(Solver, AgreesWithBruteForceAtTheEndsOfRandomGames) {
  std::map<Proven, int> confirmed;
  for (std::uint64_t seed = 1; seed <= 120; ++seed) {
    const Rules rules{seed % 3 == 0 ? Variant::kBlitz : Variant::kStandard,
                      seed % 10 == 0   ? Referee::kCodinGame
                      : seed % 10 == 1 ? Referee::kCol333
                                       : Referee::kOfficial};
    for (const Position& position : last_positions(random_game(seed, rules), 6)) {
      compare(position, 3 + static_cast<int>(seed % 4), confirmed);
    }
  }
  for (const Proven verdict : {Proven::kWin, Proven::kLoss, Proven::kDraw, Proven::kUnknown}) {
    EXPECT_GE(confirmed[verdict], 30);
  }
}

// Rings huddled together with all their lines full, and then a few steps taken back. That
// usually takes more markers than the official game has.
std::optional<Position> nearly_blocked(Random& random, int steps) {
  Setup setup;
  setup.score = {{static_cast<int>(1 + random.below(2)), static_cast<int>(1 + random.below(2))}};
  setup.next_mover = kSides[random.below(2)];
  std::vector<Point> corner;
  for (const char* name : {"a2", "a3", "a4", "b1", "b2", "b3", "b4", "c1", "c2", "c3"})
    corner.push_back(*parse_point(name));
  PerSide<std::vector<Point>> rings;
  for (const Side side : kSides) {
    for (int count = setup.score[side]; count < kRingsPerSide; ++count) {
      const auto place = corner.begin() + random.below(static_cast<std::uint32_t>(corner.size()));
      const Point ring = rings[side].emplace_back(*place);
      corner.erase(place);
      for (const Point point : kAllPoints) {
        Piece& piece = setup.pieces[index_of(point)];
        if (piece != Piece::kEmpty || !Action::move(ring, point)) continue;
        // Stripes, which have no rows, with a few exceptions.
        const Coordinates at = coordinates_of(point);
        piece = marker_of(kSides[((at.column + at.row) % 3 == 0) != (random.below(8) == 0) ? 1 : 0]);
      }
      setup.pieces[index_of(ring)] = ring_of(side);
    }
  }
  for (int step = 0; step < steps; ++step) {
    const Side side = setup.next_mover = opponent(setup.next_mover);
    Point& ring = rings[side][random.below(static_cast<std::uint32_t>(rings[side].size()))];
    for (int attempt = 0; attempt < 200; ++attempt) {
      const Point origin = kAllPoints[random.below(kPointCount)];
      const std::optional<Action> move = Action::move(origin, ring);
      if (!move || move->distance() > 2 || setup.pieces[index_of(origin)] != marker_of(side)) continue;
      setup.pieces[index_of(ring)] = Piece::kEmpty;
      setup.pieces[index_of(ring = origin)] = ring_of(side);
      break;
    }
  }
  const Result<Position> position = Position::from_setup(setup, {.referee = Referee::kCol333});
  return position ? std::optional(*position) : std::nullopt;
}

bool can_be_blocked(const Position& position, int actions) {
  if (position.is_over() || actions == 0) return position.ending() == Ending::kBlocked;
  return std::ranges::any_of(legal_actions(position), [&](Action action) {
    return can_be_blocked(position.after(action), actions - 1);
  });
}

TEST(Solver, AgreesWithBruteForceWhereRingsAreBlocked) {
  Random random(5);
  std::map<Proven, int> confirmed;
  int blockable = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const int steps = 1 + trial % 3;
    const std::optional<Position> position = nearly_blocked(random, steps);
    if (!position || position->is_over()) continue;
    compare(*position, 4, confirmed);
    if (!can_be_blocked(*position, steps)) continue;
    ++blockable;
    EXPECT_FALSE(solver::cannot_be_blocked_within(*position, steps)) << to_string(*position);
  }
  EXPECT_GE(blockable, 30);
  for (const Proven verdict : {Proven::kWin, Proven::kDraw}) EXPECT_GE(confirmed[verdict], 10);
}

TEST(Solver, FindsTheKnownDistancesWithAnyTable) {
  for (const std::string& line : vector_lines("forced-wins.txt")) {
    SCOPED_TRACE(line);
    const Position position = position_of(line.substr(0, line.find(';')));
    const int distance = std::stoi(line.substr(line.find(';') + 1));
    for (const std::size_t mebibytes : {0, 64}) {
      const Proof proof = solve(position, {.table_mebibytes = mebibytes});
      EXPECT_EQ(proof.verdict, distance > 0 ? Proven::kWin : Proven::kLoss);
      EXPECT_EQ(proof.distance, std::abs(distance));
      expect_best_play(position, proof);
    }
    const Proof short_sighted = solve(position, {.actions = std::abs(distance) - 1});
    EXPECT_EQ(short_sighted.verdict, Proven::kUnknown);
    EXPECT_EQ(short_sighted.horizon, std::abs(distance));
  }
}

// Further than brute force goes, a verdict must still follow from those one action later.
TEST(Solver, AVerdictIsThatOfTheBestAction) {
  const auto worth = [](const Proof& proof, bool same_side) {
    const int value = proof.verdict == Proven::kDraw ? 0 : 1000 - proof.distance;
    return (proof.verdict == Proven::kWin) == same_side ? value : -value;
  };
  int checked = 0;
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    const Position position = last_positions(random_game(seed), 7).front();
    const Proof proof = solve(position, {.nodes = 50'000});
    if (proof.verdict == Proven::kUnknown) continue;
    ++checked;
    for (const Action action : legal_actions(position)) {
      const Position next = position.after(action);
      Proof later = solve(next, {.nodes = 20'000});
      if (later.verdict == Proven::kUnknown) continue;
      ++later.distance;
      const int value = worth(later, next.actor() == position.actor());
      EXPECT_LE(value, worth(proof, true)) << to_string(position) << ' ' << to_string(action);
      if (action != proof.line.front()) continue;
      EXPECT_EQ(value, worth(proof, true)) << to_string(position);
    }
  }
  EXPECT_GE(checked, 15);
}

TEST(Solver, ChoosesOnlyAmongTheGivenActions) {
  const Position position =
      position_of("4/2W1w2/2b5/b1b6/10/1b2b2b1/7B2/2B1W1w1b/2Bb1b1w/2wWwww/2ww w 2 2 -");
  int wins = 0;
  for (const Action action : legal_actions(position)) {
    const Proof proof = solve(position, {.actions = 3, .choices = {action}});
    const bool wins_at_once = wins_within(position.after(action), Side::kWhite, 2);
    EXPECT_EQ(proof.verdict == Proven::kWin, wins_at_once) << to_string(action);
    if (!wins_at_once) continue;
    ++wins;
    EXPECT_EQ(proof.line.front(), action);
  }
  EXPECT_GE(wins, 1);
}

TEST(Solver, StopsAtItsLimitsAndNeverClaimsTooMuch) {
  const Proof limited = solve(reference_position(), {.nodes = 5000});
  EXPECT_EQ(to_string(limited), "unknown");
  EXPECT_EQ(limited.nodes, 5000);
  int polls = 0;
  EXPECT_EQ(to_string(solve(Position(), {.keep_going = [&](const Proof&) { return ++polls < 3; }})),
            "unknown");
  EXPECT_EQ(polls, 3);

  const Position position = position_of("4/7/8/4wbwW1/5bbb1b/4bwwBb/1w2wwbWbb/4bw1wb/3Bbbbb/3BWw1/4 w 2 2 -");
  const Proof whole = solve(position);
  for (std::uint64_t nodes = 0; nodes <= whole.nodes; nodes += 1 + whole.nodes / 100) {
    const Proof proof = solve(position, {.nodes = nodes});
    EXPECT_LE(proof.horizon, whole.distance);
    if (proof.verdict == Proven::kUnknown) continue;
    EXPECT_EQ(proof.line, whole.line);
  }
}

}  // namespace
}  // namespace ringside::test
