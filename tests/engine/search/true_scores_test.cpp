// What a search claims about an ending is checked by trying everything.
#include <gtest/gtest.h>

#include <algorithm>

#include "engine/rules/movegen.h"
#include "engine/rules/playout.h"
#include "engine/rules/position_string.h"
#include "engine/rules/symmetry.h"
#include "engine/support/random.h"
#include "tests/engine/search/engines.h"
#include "tests/helpers/games.h"

namespace ringside::test {
namespace {

// Trying everything is quick up to here. The solver, which is tested against that, takes over beyond it.
constexpr int kBruteForceDistance = 4;

bool is_won_within(const Position& position, Side side, int actions) {
  if (actions <= kBruteForceDistance || position.is_over()) return wins_within(position, side, actions);
  const Proven verdict = solve(position, {.actions = actions}).verdict;
  return verdict == (position.actor() == side ? Proven::kWin : Proven::kLoss);
}

// The last few positions of random games, of both variants.
std::vector<Position> seeded_endings(int games) {
  std::vector<Position> endings;
  for (int seed = 1; seed <= games; ++seed) {
    const Game game = random_game(seed, Rules{seed % 3 == 0 ? Variant::kBlitz : Variant::kStandard});
    Position position = game.start();
    for (std::size_t left = game.actions().size(); left > 0; --left) {
      if (left <= 7) endings.push_back(position);
      position.play(game.actions()[game.actions().size() - left]);
    }
  }
  return endings;
}

int rank_of(const Score& score) {
  constexpr int kMate = 1'000'000;
  return !score.mate ? score.centipoints : (*score.mate > 0 ? kMate : -kMate) - *score.mate;
}

// Returns the number of proofs that the report claims.
int expect_true_claims(const Position& position, const SearchReport& report) {
  int claims = 0;
  for (const Line& line : report.lines) {
    const Position next = position.after(line.actions.front());
    if (const std::optional<int> mate = line.score.mate) {
      ++claims;
      const Side winner = *mate > 0 ? position.actor() : opponent(position.actor());
      EXPECT_TRUE(is_won_within(next, winner, std::abs(*mate) - 1))
          << to_string(line.actions) << ' ' << *mate;
    } else if (line.chances.draw > 900) {
      ++claims;
      EXPECT_EQ(solve(next).verdict, Proven::kDraw) << to_string(line.actions);
    }
  }
  EXPECT_TRUE(std::ranges::is_sorted(report.lines, std::greater(),
                                     [](const Line& line) { return rank_of(line.score); }));
  return claims;
}

TEST(TrueScores, HoldForAnyLimitAnyLinesAndAUsedTable) {
  Random random(14);
  for (const char* kind : {"alphabeta", "mcts", "uct"}) {
    const auto engine = engine_with({{"Hash", "1"}, {"Search", kind}});
    int claims = 0;
    for (const Position& position : seeded_endings(kind == std::string("alphabeta") ? 40 : 10)) {
      const std::string lines = std::to_string(1 + random.below(5));
      const std::uint64_t nodes = 1 + random.below(16U << random.below(9));
      SCOPED_TRACE(to_string(position) + ", " + kind + ", MultiPV " + lines + ", nodes " +
                   std::to_string(nodes));
      engine->set_option("MultiPV", lines).or_throw();
      claims += expect_true_claims(position, search(*engine, position, {.nodes = nodes}));
    }
    EXPECT_GT(claims, 20) << kind;
  }
}

TEST(TrueScores, AProofIsNeverDroppedOrLengthened) {
  std::vector<Position> positions = seeded_endings(12);
  positions.push_back(
      position_of("4/7/bwWbw3/1wBbW4/2bbw5/wWbww4/1wWwBB1w2/wwwbbbw2/bbBb4/1bbb3/bbb1 w 1 1 -"));
  const auto engine = engine_with({{"Hash", "1"}});
  int kept = 0;
  for (const Position& position : positions) {
    std::optional<int> proven;
    const auto check = [&](const SearchReport& report) {
      const std::optional<int> mate = report.lines.front().score.mate;
      if (proven) {
        ++kept;
        ASSERT_TRUE(mate && *mate * *proven > 0 && std::abs(*mate) <= std::abs(*proven))
            << to_string(position);
      }
      proven = mate;
    };
    engine->set_position(position);
    check(engine->search({.depth = 7}, check).or_throw());
  }
  EXPECT_GT(kept, 10);
}

TEST(TrueScores, AShortEndIsFoundWithAUsedTable) {
  const auto engine = engine_with({});
  for (const Position& position : seeded_endings(20)) {
    const Proof proof = solve(position, {.actions = 3});
    const SearchReport report = search(*engine, position, {.depth = 6});
    if (proof.verdict == Proven::kWin) {
      EXPECT_EQ(report.lines[0].score.mate, proof.distance) << to_string(position);
    }
  }
  const Position start = position_of("4/7/8/9/w1B7/w8/bb4w2w/5wB2/1b1BBb2/1wwWWwW/bb2 w 2 1 b");
  engine->new_game();
  search(*engine, start, {.depth = 8});
  EXPECT_EQ(search(*engine, position_after("xi8", start), {.depth = 12}).lines[0].score.mate, 5);
}

TEST(TrueScores, AnIterationThatIsCutShortClaimsNothingFalse) {
  for (const char* text :
       {"wbwB/1bwwbWw/2wbbw2/2Ww5/bbbwbb4/3wwB3/b2Wwbww2/5b3/5b2/5B1/4 w 2 2 -",
        "b1bb/w1b1bbw/1w1Bbbb1/5Wwwb/5bwwbb/4wbWwb/5WBbbb/4w1bww/4wwww/3BbWw/2bw w 1 2 -"}) {
    for (const char* lines : {"3", "4"}) {
      const auto engine = engine_with({{"Hash", "1"}, {"MultiPV", lines}});
      for (std::uint64_t nodes = 100; nodes <= 2000; nodes += 100) {
        SCOPED_TRACE(std::string(text) + ", nodes " + std::to_string(nodes));
        engine->new_game();
        engine->set_position(position_of(text));
        std::map<unsigned, bool> shown_lost;
        const auto note = [&](const SearchReport& report) {
          for (const Line& line : report.lines)
            shown_lost[line.actions.front().bits()] |= line.score.mate.value_or(0) < 0;
        };
        const SearchReport report = engine->search({.nodes = nodes}, note).or_throw();
        expect_true_claims(position_of(text), report);
        EXPECT_TRUE(!shown_lost[report.best().bits()] || report.lines[0].score.mate);
      }
    }
  }
}

TEST(TrueScores, ALostGameIsNotShownAsADraw) {
  const Position lost = position_of(
      "1BW1/1w1b2w/1www1ww1/1b4wbw/bw1b1wbbbb/ww1Wbbb1b/w5wwwW/Bw1bwbb1W/Bw3B2/w2wbbw/1bbW w 0 1 -");
  for (int depth = 1; depth <= 6; ++depth)
    EXPECT_LT(search(*engine_with({}), lost, {.depth = depth}).lines[0].chances.draw, 500) << depth;
  EXPECT_GT(search(*engine_with({}), lost, {.depth = 14}).lines[0].chances.loss, 750);
}

TEST(TrueScores, ActionsThatASymmetryMakesEqualHaveOneScore) {
  for (const char* kind : {"alphabeta", "mcts"}) {
    for (const Position& position : {Position(), position_after("f6 f7")}) {
      const SearchReport report =
          search(*engine_with({{"MultiPV", "128"}, {"Search", kind}}), position, {.nodes = 3000});
      ASSERT_EQ(report.lines.size(), legal_actions(position).size());
      std::map<Key, int> scores;
      for (const Line& line : report.lines) {
        const Key key = canonical_key(position.after(line.actions.front()));
        EXPECT_EQ(scores.emplace(key, line.score.centipoints).first->second, line.score.centipoints);
        position_after(to_string(line.actions), position);
      }
      EXPECT_LT(scores.size(), report.lines.size());
    }
  }
}

TEST(NewGame, ForgetsEverythingHoweverOftenItComes) {
  const auto engine = engine_with({{"Hash", "1"}});
  const Position position = reference_position();
  const SearchReport first = search(*engine, position, {.depth = 5});
  for (int game = 0; game < 120; ++game) {
    search(*engine, position.after(legal_actions(position)[game % 20]), {.depth = 4});
    engine->new_game();
    ASSERT_EQ(search(*engine, position, {.depth = 5}).nodes, first.nodes) << game;
  }
}

}  // namespace
}  // namespace ringside::test
