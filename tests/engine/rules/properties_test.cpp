// What holds in every position of seeded random games.
#include <gtest/gtest.h>

#include <set>

#include "engine/rules/legality.h"
#include "engine/rules/movegen.h"
#include "engine/rules/playout.h"
#include "engine/rules/position_string.h"
#include "engine/rules/slot_list.h"
#include "engine/rules/symmetry.h"
#include "engine/rules/threats.h"
#include "tests/engine/rules/plain_rules.h"
#include "tests/helpers/games.h"

namespace ringside::test {
namespace {

std::vector<Position> both_variants(int games) {
  std::vector<Position> positions = random_positions(games);
  for (const Position& position : random_positions(games / 4, {Variant::kBlitz}))
    positions.push_back(position);
  return positions;
}

std::multiset<std::string> token_set(const Position& position, Symmetry symmetry = {}) {
  std::multiset<std::string> tokens;
  for (const Action action : legal_actions(position)) tokens.insert(to_string(transformed(action, symmetry)));
  return tokens;
}

TEST(Properties, FastGeneratorEqualsPlainOne) {
  for (const Position& position : both_variants(40)) {
    const std::vector<std::string> expected =
        plain::legal_tokens(position.setup(), position.rules().winning_score());
    ASSERT_EQ(token_set(position), std::multiset(expected.begin(), expected.end())) << to_string(position);
    ASSERT_EQ(count_legal_actions(position), static_cast<int>(expected.size()));
    ASSERT_EQ(position.is_over(), expected.empty());
  }
}

TEST(Properties, MovesFlipWhatPlainOnesDo) {
  for (const Position& position : random_positions(3)) {
    if (position.phase() != Phase::kMove) continue;
    for (const Action move : legal_actions(position)) {
      ASSERT_EQ(position.after(move).setup().pieces,
                plain::after_move(position.setup(), move.from(), move.to()).pieces)
          << to_string(position) << ' ' << to_string(move);
    }
  }
}

TEST(Properties, IncrementalKeyEqualsFreshOneAndTellsPositionsApart) {
  std::set<Key> keys;
  std::set<std::pair<Variant, std::string>> distinct;
  for (const Position& position : both_variants(60)) {
    ASSERT_EQ(position.key(), position.fresh_key()) << to_string(position);
    keys.insert(position.key());
    distinct.emplace(position.rules().variant, to_string(position));
  }
  EXPECT_EQ(keys.size(), distinct.size());
}

TEST(Properties, StringsRoundTrip) {
  for (const Position& position : both_variants(16)) {
    ASSERT_EQ(position_of(to_string(position), position.rules()), position) << to_string(position);
    for (const Action action : legal_actions(position))
      ASSERT_EQ(parse_action(to_string(action)).or_throw(), action);
  }
}

TEST(Properties, SymmetriesGiveTheSameActions) {
  std::set<Point> images;
  for (int index = 0; index < kSymmetryCount; ++index) {
    const auto symmetry = static_cast<Symmetry>(index);
    images.insert(transformed(*parse_point("b1"), symmetry));
    for (const Position& position : random_positions(3)) {
      ASSERT_EQ(token_set(transformed(position, symmetry)), token_set(position, symmetry))
          << to_string(position);
    }
    EXPECT_EQ(canonical_key(transformed(reference_position(), symmetry)),
              canonical_key(reference_position()));
  }
  EXPECT_EQ(images.size(), kSymmetryCount);
}

TEST(Properties, OnlyListedActionsAreLegal) {
  const std::vector<Position> positions = random_positions(1);
  for (const std::size_t index : {std::size_t{30}, positions.size() - 5}) {
    int legal = 0;
    for (int bits = 0; bits <= UINT16_MAX; ++bits)
      legal += is_legal(positions[index], Action::from_bits(bits)) ? 1 : 0;
    EXPECT_EQ(legal, count_legal_actions(positions[index]));
  }
}

TEST(Properties, ThreatsCoverEveryMoveThatMakesARow) {
  int rows = 0;
  int candidates = 0;
  for (const Position& position : random_positions(80)) {
    if (position.phase() != Phase::kMove) continue;
    const Board& board = position.board();
    const Side mover = position.actor();
    const Bitboard threats = destinations_of(row_threats(board, mover, board.reach(mover)), board);
    candidates += threats.count();
    for (const Action move : legal_actions(position)) {
      if (!position.after(move).board().row_starts(mover).any()) continue;
      ++rows;
      ASSERT_TRUE(threats.test(move.to_slot())) << to_string(position) << ' ' << to_string(move);
    }
  }
  EXPECT_GT(rows, 500);
  EXPECT_LT(candidates, 2 * rows);
}

TEST(Properties, FlippableMarkersAndSlotListsMatchTheMoves) {
  for (const Position& position : random_positions(10)) {
    if (position.phase() != Phase::kMove) continue;
    const Board& board = position.board();
    const ActionList moves = legal_actions(position);
    const SlotList slots(board.destinations(position.actor()));
    ASSERT_EQ(slots.size(), moves.size());
    int flips = 0;
    for (int index = 0; index < moves.size(); ++index) {
      ASSERT_EQ(slots[index], moves[index].to_slot());
      flips += (board.flips(moves[index]) & kLayout.columns).count();
    }
    ASSERT_EQ(flippable(board.reach(position.actor())).count(), flips) << to_string(position);
  }
}

TEST(Properties, FastPlayoutPlaysTheSameGameAsListingTheActions) {
  for (const Rules rules : {Rules{}, Rules{Variant::kBlitz}, Rules{.referee = Referee::kCol333},
                            Rules{.referee = Referee::kCodinGame}}) {
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
      Random fast(seed);
      Random listing(seed);
      Position position(rules);
      const Outcomes outcomes = random_playouts(position, 1, fast);
      while (!position.is_over()) position.play(random_action(position, listing));
      ASSERT_EQ(outcomes[position.outcome()], 1) << seed;
      ASSERT_EQ(fast.next(), listing.next()) << seed;
    }
  }
}

TEST(Properties, PlayoutsInStepEndAsSingleOnesDo) {
  constexpr int kGames = 500;
  Random random(1);
  for (const Position& position : random_positions(1)) {
    const Outcomes together = random_playouts(position, kGames, random);
    std::uint64_t total = 0;
    std::array<int, 4> alone{};
    const auto ends = {Outcome::kWhiteWins, Outcome::kBlackWins, Outcome::kDraw};
    for (int game = 0; game < kGames; ++game) {
      const Outcomes one = random_playouts(position, 1, random);
      for (const Outcome outcome : ends) alone[static_cast<int>(outcome)] += static_cast<int>(one[outcome]);
    }
    for (const Outcome outcome : ends) {
      total += together[outcome];
      // Four standard deviations of the difference, at most.
      EXPECT_NEAR(together[outcome], alone[static_cast<int>(outcome)], 64) << to_string(position);
    }
    ASSERT_EQ(total, kGames);
  }
}

TEST(Properties, RandomActionsAreUniform) {
  const Position position = reference_position();
  constexpr int kEach = 400;
  std::map<std::string, int> counts;
  Random random(1);
  for (int draw = 0; draw < kEach * count_legal_actions(position); ++draw)
    ++counts[to_string(random_action(position, random))];
  EXPECT_EQ(static_cast<int>(counts.size()), count_legal_actions(position));
  for (const auto& [token, count] : counts) EXPECT_NEAR(count, kEach, 90) << token;
}

}  // namespace
}  // namespace ringside::test
