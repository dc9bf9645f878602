#include <gmock/gmock.h>

#include <set>

#include "engine/eval/evaluator.h"
#include "engine/rules/position_string.h"
#include "engine/rules/symmetry.h"
#include "engine/support/binary_file.h"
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

TEST(Evaluation, IncrementalUpdatesEqualAFreshEvaluation) {
  const Network network = Network::embedded().or_throw();
  Evaluator evaluator(network);
  const std::vector<Position> positions = quiet_positions(6);
  std::set<Value> values;
  for (std::size_t index = 1; index < positions.size(); ++index) {
    const Value value =
        evaluator.evaluate(positions[index], positions[index - 1], static_cast<int>(index % 7));
    ASSERT_EQ(value, fresh_value(network, positions[index])) << to_string(positions[index]);
    values.insert(value);
  }
  EXPECT_GT(values.size(), 100);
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
    const bool noticed = evaluator.appraise(position, position, 0).threatened;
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
  for (const Position& position : quiet_positions(3)) {
    const Value value = evaluator.evaluate(position);
    for (int symmetry = 1; symmetry < kSymmetryCount; ++symmetry) {
      ASSERT_EQ(evaluator.evaluate(transformed(position, static_cast<Symmetry>(symmetry))), value)
          << to_string(position);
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

TEST(NetworkFile, NamesItsArchitecture) {
  const std::string bytes = Network::blank().or_throw().to_bytes();
  std::string content = bytes.substr(Preamble::kBytesRead);
  ASSERT_TRUE(content.starts_with("windows+facts+crossings"));
  content.replace(0, 7, "ladders");
  const std::string foreign = Preamble("RINGNET\n", 2, kWidth).write(checksum(content)) + content;
  EXPECT_THAT(Network::from_bytes(foreign).error().message,
              HasSubstr("architecture 'ladders+facts+crossings+risk'"));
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
  EXPECT_THAT(Network::from_file(folder / "large.net").error().message, HasSubstr("larger than 8 MiB"));
  EXPECT_THAT(Network::from_file(folder / "").error().message, HasSubstr("not a regular file"));
  EXPECT_THAT(Network::from_file(folder / "missing.net").error().message, HasSubstr("No such file"));
}

}  // namespace
}  // namespace ringside::test
