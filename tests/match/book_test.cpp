#include "bench/match/book.h"

#include <set>

#include "engine/engine.h"
#include "engine/rules/symmetry.h"
#include "tests/match/fixture.h"

namespace ringside::test {
namespace {

Book book_from(const Words& flags) {
  std::istringstream text(run_ringside(Words{"book", "--nodes", "500", "--option", "Hash=1"} + flags).output);
  return read_book(text, "book", {}).or_throw();
}

std::size_t count_distinct(const Book& book) {
  std::set<Key> keys;
  for (const Game& opening : book) keys.insert(canonical_key(opening.position()));
  return keys.size();
}

TEST(Book, TheBuiltInOneIsLargeAndHasNoRepeats) {
  const Book book = default_book({});
  EXPECT_GE(book.size(), 4000);
  EXPECT_EQ(count_distinct(book), book.size());
}

TEST(Book, RunsOutOfFirstRingsAtTheNumberThatSymmetryLeaves) {
  const Words first_rings{"--length", "1", "--margin", "10000", "--count", "85"};
  const Book book = book_from(first_rings);
  EXPECT_EQ(book.size(), 11);
  EXPECT_EQ(count_distinct(book), 11);
  EXPECT_THAT(run_ringside(Words{"book", "--nodes", "1"} + first_rings).errors,
              HasSubstr("after 11 openings"));
}

TEST(Book, ANarrowMarginGivesMoreLevelOpenings) {
  Engine engine;
  const auto total_imbalance = [&](const std::string& margin) {
    int total = 0;
    for (const Game& opening : book_from({"--count", "20", "--length", "30", "--margin", margin})) {
      engine.set_position(opening.position());
      total += std::abs(engine.search({.nodes = 500}).or_throw().lines.front().score.centipoints);
    }
    return total;
  };
  EXPECT_LT(2 * total_imbalance("10"), total_imbalance("10000"));
}

TEST(Book, BothFormsHoldTheSameOpeningsForASeed) {
  const Book actions = book_from({"--count", "3", "--seed", "4"});
  const Book positions = book_from({"--count", "3", "--seed", "4", "--positions"});
  ASSERT_EQ(actions.size(), 3);
  for (std::size_t index = 0; index < actions.size(); ++index)
    EXPECT_EQ(actions[index].position(), positions.at(index).start());
  EXPECT_NE(actions, book_from({"--count", "3", "--seed", "5"}));
}

}  // namespace
}  // namespace ringside::test
