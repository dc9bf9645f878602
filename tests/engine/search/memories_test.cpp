// What alpha-beta remembers beside its transposition table.
#include <gtest/gtest.h>

#include "engine/rules/movegen.h"
#include "engine/search/alphabeta/correction.h"
#include "engine/search/alphabeta/evaluation_cache.h"
#include "engine/search/alphabeta/history.h"
#include "engine/search/alphabeta/merits.h"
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
      for (const int risk : {-kMaxRisk, 0, kMaxRisk}) {
        cache.store(kKey, {value, threatened, static_cast<Risk>(risk)});
        const Appraisal found = cache.find(kKey).value();
        EXPECT_EQ(found.value, value);
        EXPECT_EQ(found.threatened, threatened);
        EXPECT_EQ(found.risk, risk);
      }
    }
  }
  for (int bit = 24; bit < 64; ++bit) EXPECT_FALSE(cache.find(kKey ^ Key{1} << bit)) << bit;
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
    }
  }
}

TEST(RemovalMerits, LearnTheDifferenceBetweenTwoRemovals) {
  const Action spare = parse_action("xa2").or_throw();
  const Action central = parse_action("xf6").or_throw();
  RemovalMerits merits;
  for (int time = 0; time < 20; ++time) merits.note(Side::kWhite, spare, central, 200);
  EXPECT_NEAR(merits.of(Side::kWhite, spare) - merits.of(Side::kWhite, central), 200, 10);
  EXPECT_EQ(merits.of(Side::kBlack, spare), 0);
}

}  // namespace
}  // namespace ringside::test
