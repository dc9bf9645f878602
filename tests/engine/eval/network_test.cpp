#include <gmock/gmock.h>

#include <set>

#include "engine/eval/evaluator.h"
#include "engine/rules/movegen.h"
#include "engine/rules/position_string.h"
#include "engine/rules/symmetry.h"
#include "engine/support/random.h"
#include "tests/helpers/files.h"
#include "tests/helpers/games.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;

std::vector<Position> quiet_positions(int games) {
  std::vector<Position> positions = random_positions(games);
  std::erase_if(positions,
                [](const Position& position) { return position.is_over() || position.removal_due(); });
  return positions;
}

Value fresh_value(const Network& network, const Position& position) {
  return Evaluator(network).evaluate(position);
}

std::multiset<int> logits_of(Evaluator& evaluator, const Position& position, int ply = 0) {
  const Policy policy = evaluator.policy(position, ply);
  std::multiset<int> logits;
  for (const Action action : legal_actions(position)) logits.insert(policy.logit_of(action));
  return logits;
}

TEST(Simd, AddsUpEightVectorsAsItDoesEach) {
  Random random(1);
  std::array<simd::Eight, 8> vectors;
  for (simd::Eight& vector : vectors) {
    for (int lane = 0; lane < 8; ++lane) vector[lane] = static_cast<std::uint16_t>(random.next());
  }
  const simd::Eight totals = simd::totals_of(vectors.data());
  for (int index = 0; index < 8; ++index)
    EXPECT_EQ(static_cast<std::int16_t>(totals[index]), simd::total_of(vectors[index]));
}

// Far more lines pass through the first evaluator's cache than it holds.
TEST(Evaluation, DoesNotDependOnWhatCameBefore) {
  const Network network = Network::embedded().or_throw();
  Evaluator evaluator(network);
  const std::vector<Position> positions = quiet_positions(100);
  std::set<Value> values;
  for (std::size_t index = 0; index < positions.size(); ++index) {
    const Position& position = positions[index];
    const int ply = static_cast<int>(index % 7);
    const Value value = evaluator.appraise(position, ply).value;
    values.insert(value);
    if (index % 101 != 0) continue;
    Evaluator fresh(network);
    ASSERT_EQ(logits_of(evaluator, position, ply), logits_of(fresh, position)) << to_string(position);
    ASSERT_EQ(value, fresh.evaluate(position)) << to_string(position);
  }
  EXPECT_GT(values.size(), 100);
}

TEST(Policy, HasOneLogitForAMoveByEitherWayOfAsking) {
  const Network network = Network::embedded().or_throw();
  Evaluator evaluator(network);
  for (const Position& position : quiet_positions(3)) {
    if (position.phase() != Phase::kMove) continue;
    const Policy policy = evaluator.policy(position);
    const Bitboard jumps = jumps_of(position.board().reach(position.actor()));
    for (const Action move : legal_actions(position)) {
      ASSERT_EQ(jumps.test(move.to_slot()), position.board().flips(move).any());
      if (jumps.test(move.to_slot())) continue;
      ASSERT_EQ(simd::total_of(policy.terms_of<2>(Footprint::of_slide(move))), policy.logit_of(move));
    }
  }
}

TEST(Evaluation, NoticesEveryMoveOfTheOpponentThatMakesARow) {
  const Network network = Network::embedded().or_throw();
  Evaluator evaluator(network);
  int threats = 0;
  int calm = 0;
  for (const Position& position : quiet_positions(10)) {
    if (position.phase() != Phase::kMove) continue;
    const Side waiter = opponent(position.actor());
    bool makes_row = false;
    for_each_slot(position.board().destinations(waiter), [&](unsigned slot) {
      Board board = position.board();
      board.move_ring(waiter, board.move_to(waiter, slot));
      makes_row = makes_row || board.row_starts(waiter).any();
    });
    const bool noticed = evaluator.appraise(position).threatened;
    ASSERT_TRUE(noticed || !makes_row) << to_string(position);
    threats += makes_row ? 1 : 0;
    calm += noticed ? 0 : 1;
  }
  EXPECT_GT(threats, 20);
  EXPECT_GT(calm, 100);
}

TEST(Evaluation, IsTheSameUnderEverySymmetry) {
  const Network network = Network::embedded().or_throw();
  Evaluator evaluator(network);
  for (const Position& position : random_positions(3)) {
    if (position.is_over()) continue;
    SCOPED_TRACE(to_string(position));
    const std::multiset<int> logits = logits_of(evaluator, position);
    for (int symmetry = 1; symmetry < kSymmetryCount; ++symmetry) {
      const Position image = transformed(position, static_cast<Symmetry>(symmetry));
      ASSERT_EQ(logits_of(evaluator, image), logits);
      if (position.removal_due()) continue;
      ASSERT_EQ(evaluator.evaluate(image), evaluator.evaluate(position));
    }
  }
}

TEST(Evaluation, FavoursTheSideThatHasScored) {
  const Network network = Network::embedded().or_throw();
  const std::string board = "4/2w4/2b5/3W2b2/2wBBB4/3WW1w2/4B2b2/5B3/8/7/4";
  EXPECT_GT(fresh_value(network, position_of(board + " w 2 0 -")), kValuePerLogit / 2);
  EXPECT_LT(fresh_value(network, position_of(board + " b 2 0 -")), -kValuePerLogit / 2);
}

TEST(Evaluation, BlitzHasItsOwnValues) {
  const Network network = Network::embedded().or_throw();
  int different = 0;
  for (const Position& blitz : random_positions(1, {Variant::kBlitz})) {
    if (blitz.phase() != Phase::kMove) continue;
    different += fresh_value(network, blitz) != fresh_value(network, position_of(to_string(blitz))) ? 1 : 0;
  }
  EXPECT_GT(different, 10);
}

TEST(NetworkFile, RoundTripsWithinTheSizeLimit) {
  const std::string bytes = read_file(source_path("engine/eval/default.net"));
  EXPECT_LE(bytes.size(), Network::kMaxFileSize);
  EXPECT_TRUE(Network::from_bytes(bytes).or_throw().to_bytes() == bytes);
  EXPECT_TRUE(Network::embedded().or_throw().to_bytes() == bytes);
}

TEST(NetworkFile, DamagedOrForeignOnesAreRefused) {
  const std::string good = Network::embedded().or_throw().to_bytes();
  const auto refusal = [](const std::string& bytes) { return Network::from_bytes(bytes).error().message; };
  const auto with_changed_byte = [&good](std::size_t place) {
    std::string bytes = good;
    bytes[place] ^= 64;
    return bytes;
  };
  EXPECT_THAT(refusal(""), HasSubstr("not a Ringside network"));
  EXPECT_THAT(refusal(with_changed_byte(0)), HasSubstr("not a Ringside network"));
  EXPECT_THAT(refusal(with_changed_byte(8)), HasSubstr("format version 6"));
  EXPECT_THAT(refusal(with_changed_byte(12)), HasSubstr("width"));
  EXPECT_THAT(refusal(with_changed_byte(good.size() / 2)), HasSubstr("checksum"));
  EXPECT_THAT(refusal(good.substr(0, good.size() - 1)), HasSubstr("damaged"));
  EXPECT_THAT(refusal(good + '\n'), HasSubstr("damaged"));

  const TemporaryFolder folder;
  write_file(folder / "large.net", std::string(Network::kMaxFileSize + 1, 'x'));
  EXPECT_THAT(Network::from_file(folder / "large.net").error().message, HasSubstr("larger than 32 MiB"));
  EXPECT_THAT(Network::from_file(folder / "").error().message, HasSubstr("not a regular file"));
  EXPECT_THAT(Network::from_file(folder / "missing.net").error().message, HasSubstr("No such file"));
}

}  // namespace
}  // namespace ringside::test
