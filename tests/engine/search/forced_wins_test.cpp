// The positions in tests/vectors/forced-wins.txt, each proved here by exhaustive search.
#include <gtest/gtest.h>

#include "engine/rules/movegen.h"
#include "tests/engine/search/engines.h"
#include "tests/helpers/files.h"
#include "tests/helpers/games.h"

namespace ringside::test {
namespace {

struct ForcedWin {
  std::string text;
  Position position;
  int distance = 0;  // in actions; negative if the actor loses

  Side winner() const { return distance > 0 ? position.actor() : opponent(position.actor()); }
};

std::vector<ForcedWin> forced_wins() {
  std::vector<ForcedWin> wins;
  for (const std::string& line : vector_lines("forced-wins.txt")) {
    const std::size_t split = line.find(';');
    wins.push_back({line, position_of(line.substr(0, split)), std::stoi(line.substr(split + 1))});
  }
  return wins;
}

TEST(ForcedWins, HaveTheirDistances) {
  ASSERT_GE(forced_wins().size(), 20);
  for (const ForcedWin& win : forced_wins()) {
    EXPECT_TRUE(wins_within(win.position, win.winner(), std::abs(win.distance))) << win.text;
    EXPECT_FALSE(wins_within(win.position, win.winner(), std::abs(win.distance) - 1)) << win.text;
  }
}

TEST(ForcedWins, AlphaBetaFindsTheExactDistance) {
  for (const char* threads : {"1", "2"}) {
    for (const ForcedWin& win : forced_wins()) {
      const SearchReport report = search(*engine_with({{"Threads", threads}}), win.position, {.depth = 14});
      EXPECT_EQ(report.lines[0].score.mate, win.distance) << win.text;
      EXPECT_TRUE(wins_within(win.position.after(report.best()), win.winner(), std::abs(win.distance) - 1))
          << win.text;
    }
  }
}

// Some of these limits fall between refuting the favourite action and finding a better one.
TEST(ForcedWins, AreNeverOverstatedByASearchThatIsCutShort) {
  const auto engine = engine_with({{"Hash", "1"}});
  int proofs = 0;
  for (const ForcedWin& win : forced_wins()) {
    for (std::uint64_t nodes = 20; nodes < 20'000; nodes += nodes / 16) {
      engine->new_game();
      const std::optional<int> mate = search(*engine, win.position, {.nodes = nodes}).lines[0].score.mate;
      if (!mate) continue;
      ++proofs;
      ASSERT_GE(*mate * win.distance, win.distance * win.distance) << nodes << " nodes: " << win.text;
    }
  }
  EXPECT_GT(proofs, 0);
}

TEST(ForcedWins, TreeSearchesProveTheShortOnes) {
  for (const char* kind : {"mcts", "uct"}) {
    for (const ForcedWin& win : forced_wins()) {
      if (std::abs(win.distance) > 5) continue;
      const SearchReport report =
          search(*engine_with({{"Search", kind}, {"Hash", "32"}}), win.position, {.nodes = 2'000'000});
      ASSERT_TRUE(report.lines[0].score.mate) << kind << ' ' << win.text;
      // A tree search stops at its first proof, which need not be the shortest.
      EXPECT_GE(*report.lines[0].score.mate * win.distance, win.distance * win.distance)
          << kind << ' ' << win.text;
    }
  }
}

}  // namespace
}  // namespace ringside::test
