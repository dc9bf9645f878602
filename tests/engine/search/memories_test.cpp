// What alpha-beta remembers beside its transposition table.
#include <gtest/gtest.h>

#include "engine/rules/movegen.h"
#include "engine/search/alphabeta/correction.h"
#include "engine/search/alphabeta/evaluation_cache.h"
#include "engine/search/alphabeta/history.h"
#include "tests/helpers/games.h"

namespace ringside::test {
namespace {

using namespace alphabeta;

TEST(EvaluationCache, GivesAnAppraisalBackExactlyAndOnlyForItsOwnKey) {
  const LargeBuffer memory = LargeBuffer::allocate(EvaluationCache::size_within(1 << 20)).or_throw();
  EvaluationCache cache(memory.bytes());
  constexpr Key kKey = 0x9e3779b97f4a7c15;
  for (const Value value : {-kMaxEvaluation, -1, 0, 1, kMaxEvaluation}) {
    for (const bool threatened : {false, true}) {
      cache.store(kKey, {value, threatened});
      const Appraisal found = cache.find(kKey).value();
      EXPECT_EQ(found.value, value);
      EXPECT_EQ(found.threatened, threatened);
    }
  }
  for (int bit = 16; bit < 64; ++bit) EXPECT_FALSE(cache.find(kKey ^ Key{1} << bit)) << bit;
}

TEST(RingKeys, FollowEveryKindOfAction) {
  for (const Position& position : random_positions(3)) {
    for (const Action action : legal_actions(position)) {
      const RingKeys followed = RingKeys(position.board()).after(position.actor(), action);
      const RingKeys fresh(position.after(action).board());
      for (const Side side : kSides) ASSERT_EQ(followed.of(side), fresh.of(side)) << to_string(action);
    }
  }
}

TEST(History, FindsTheSameRecordForOneMoveAsForAll) {
  const auto history = std::make_unique<History>();
  for (const Position& position : random_positions(3)) {
    if (position.phase() != Phase::kMove) continue;
    const Bitboard colours = History::colours_of(position.board());
    for (const Action move : legal_actions(position)) {
      ASSERT_EQ(&history->at(position, move),
                &history->of_move(position.actor(), move, colours.lane(move.to_slot() / kLaneBits)));
      if (position.board().flips(move).any()) continue;
      ASSERT_EQ(&history->at(position, move),
                history->of_slides(position.actor(), move.from_slot()) + move.distance());
    }
  }
}

}  // namespace
}  // namespace ringside::test
