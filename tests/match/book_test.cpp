#include "match/book.h"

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

TEST(Book, TheBuiltInOnesAreLargeAndHaveNoRepeats) {
  for (const auto& [name, size, length] : {std::tuple{"builtin:full", 4000, 10}, {"builtin:short", 600, 2}}) {
    const Book book = built_in_book(name, {}).or_throw();
    EXPECT_GE(book.size(), size);
    EXPECT_EQ(count_distinct(book), book.size());
    for (const Game& opening : book) ASSERT_EQ(opening.actions().size(), length);
  }
}

// Stored tournaments name their books by these. A new edition adds a line.
TEST(Book, EveryBuiltInEditionStays) {
  for (const auto& [name, edition] : {std::pair{"builtin:full", "4000 openings, a562509c20065e37"},
                                      {"builtin:full", "4000 openings, cc204769633b4900"},
                                      {"builtin:short", "618 openings, 07bc2912bf3bf5e5"}}) {
    EXPECT_EQ(fingerprint(built_in_book(name, {}, edition).or_throw()), edition);
  }
}

TEST(Book, TheCommandMakesTheShortOne) {
  EXPECT_EQ(run_ringside({"book", "--length", "2", "--count", "618", "--margin", "10000", "--nodes", "1",
                          "--option", "Hash=1"})
                .output,
            read_file(source_path("match/books/short-1.txt")));
}

TEST_F(MatchTest, ABuiltInBookIsChosenByName) {
  expect_refusal(two_mocks() + Words{"--book", "builtin:shrot"}, 2, "are builtin:full and builtin:short");
  play(two_mocks() + Words{"--book", "builtin:short"}, 1);
  EXPECT_EQ(games().at(0).opening_length, 2);
}

TEST(Book, RunsOutOfFirstRingsAtTheNumberThatSymmetryLeaves) {
  const Words first_rings{"--length", "1", "--margin", "10000", "--count", "85"};
  const Book book = book_from(first_rings);
  EXPECT_EQ(book.size(), 11);
  EXPECT_EQ(count_distinct(book), 11);
  EXPECT_THAT(run_ringside(Words{"book", "--nodes", "1"} + first_rings).errors,
              HasSubstr("after 11 openings"));
}

TEST(Book, OpeningsThatReachOnePositionCountOnce) {
  std::istringstream text("f6 e5 g7\nf6 e5 g7\ng7 e5 f6\nf6 e5 g6\n");
  EXPECT_EQ(read_book(text, "book", {}).or_throw().size(), 2);
}

TEST(Book, OneOfFirstRingsIsNotReadAsOneGame) {
  EXPECT_EQ(book_from({"--length", "1", "--margin", "10000", "--count", "4"}).size(), 4);
}

TEST_F(MatchTest, ABookThatFailsLeavesTheEarlierOne) {
  write_file(folder / "book", "f6\n");
  EXPECT_EQ(run_ringside({"book", "--nodes", "1", "--length", "1", "--count", "85", "--force", "--out",
                          folder / "book"})
                .status,
            1);
  EXPECT_EQ(read_file(folder / "book"), "f6\n");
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
