// `ringside solve` and `ringside puzzles`. What a puzzle claims is checked here turn by whole turn.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <vector>

#include "engine/engine.h"
#include "engine/rules/legality.h"
#include "engine/rules/movegen.h"
#include "engine/rules/position_string.h"
#include "engine/rules/symmetry.h"
#include "engine/solver/solver.h"
#include "tests/helpers/files.h"
#include "tests/helpers/games.h"
#include "tests/helpers/patterns.h"
#include "tests/helpers/program.h"

namespace ringside::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct PrintedPuzzle {
  nlohmann::json fields;
  Position position;
  std::vector<Action> solution;
};

std::vector<PrintedPuzzle> puzzles_from(const std::vector<std::string>& arguments,
                                        const std::string& input = "") {
  const Finished run = run_ringside(arguments, input);
  EXPECT_EQ(run.status, 0) << run.errors;
  std::vector<PrintedPuzzle> puzzles;
  for (const std::string& line : lines_of(run.output)) {
    PrintedPuzzle& puzzle = puzzles.emplace_back();
    puzzle.fields = nlohmann::json::parse(line);
    const Rules rules{parse_variant(puzzle.fields.value("variant", "standard")).or_throw()};
    Position position = puzzle.position = position_of(puzzle.fields.at("position").get<std::string>(), rules);
    for (const auto& token : puzzle.fields.at("solution")) {
      position.play(
          puzzle.solution.emplace_back(parse_legal_action(position, token.get<std::string>()).or_throw()));
    }
    EXPECT_EQ(position.outcome(), win_for(puzzle.position.actor())) << line;
  }
  return puzzles;
}

// Adds each turn that wins. One that ends the game is known by its move alone.
void add_winning_turns(const Position& position, Side side, std::vector<Action> turn,
                       std::set<std::string>& found) {
  if (position.actor() == side && !position.is_over()) {
    turn.emplace_back();
    for (const Action action : legal_actions(position)) {
      turn.back() = action;
      add_winning_turns(position.after(action), side, turn, found);
    }
    return;
  }
  const Proof proof = solve(position, {.nodes = 10'000'000});
  EXPECT_NE(proof.verdict, Proven::kUnknown) << to_string(turn);
  if (proof.verdict != (position.actor() == side ? Proven::kWin : Proven::kLoss)) return;
  found.insert(position.is_over() ? to_string(turn.front()) : to_string(turn));
}

void expect_one_winning_turn(const PrintedPuzzle& puzzle) {
  SCOPED_TRACE(puzzle.fields.dump());
  EXPECT_EQ(to_string(solve(puzzle.position)), "win " + std::to_string(puzzle.solution.size()));
  std::set<std::string> turns;
  add_winning_turns(puzzle.position, puzzle.position.actor(), {}, turns);
  ASSERT_EQ(turns.size(), 1);
  EXPECT_TRUE(to_string(puzzle.solution).starts_with(*turns.begin()));
}

std::string game_from(const Position& position) { return "fen " + to_string(position) + " moves\n"; }

TEST(SolveCommand, GivesTheVerdictAndALine) {
  const auto solved = [](const std::string& position, const std::string& nodes = "1000000") {
    const Finished run = run_ringside({"solve", "--position", position, "--nodes", nodes});
    EXPECT_EQ(run.status, 0);
    return lines_of(run.output);
  };
  const auto has_actions = [](int count) {
    return MatchesPattern("[^ ]+( [^ ]+){" + std::to_string(count - 1) + "}");
  };
  const std::string won = "4/7/8/2wbb4/10/wwwW1w3/wwbW1bBw1w/bb2bbw2/wb1wwBWB/w1wbw1w/bb1b w 2 2 -";
  EXPECT_THAT(solved(won), ElementsAre("win 5", has_actions(5)));
  EXPECT_THAT(solved(won, "10"), ElementsAre("unknown", ""));
  EXPECT_THAT(solved("w3/7/8/2b2b3/2Bb1B2b1/1wbwwW3/1bw1wbW1B1/bbw1wb1b1/1wW5/bwb2ww/w2b b 2 2 -"),
              ElementsAre("loss 4", has_actions(4)));
  EXPECT_THAT(
      solved("Wbww/2bwwwb/1b4bB/1w3wwbw/b1Wbwwbbww/3Wbwwbw/b1wb1bbwbB/w3b1wBb/bw1bBwwb/1bwBW1w/wWb1 w 0 0 -"),
      ElementsAre("draw", testing::Ne("")));
  EXPECT_THAT(solved("WWBB/B6/8/9/10/9/10/9/8/7/4 b 3 2 -"), ElementsAre("loss 0", ""));
}

TEST(SolveCommand, RefusesBadUsage) {
  EXPECT_EQ(run_ringside({"solve"}).status, 2);
  EXPECT_THAT(run_ringside({"solve", "--position", "4/7 w 0 0 -"}).errors, HasSubstr("--position"));
  EXPECT_EQ(run_ringside({"solve", "--position", "startpos", "--nodes", "0"}).status, 2);
}

TEST(ShippedPuzzles, AreAThousandDistinctOnesOfEveryLength) {
  const std::vector<PrintedPuzzle> puzzles = puzzles_from({"puzzles", "--shipped"});
  std::set<Key> keys;
  std::set<int> levels;
  std::map<int, int> by_turns;
  for (const PrintedPuzzle& puzzle : puzzles) {
    keys.insert(canonical_key(puzzle.position));
    levels.insert(puzzle.fields.at("level").get<int>());
    Game game(puzzle.position);
    for (const Action action : puzzle.solution) game.play(action).or_throw();
    const auto turns = std::ranges::count(turns_of(game), puzzle.position.actor(), &Turn::side);
    EXPECT_EQ(puzzle.fields.at("turns"), turns);
    ++by_turns[std::min(static_cast<int>(turns), 4)];
  }
  ASSERT_EQ(puzzles.size(), 1000);
  EXPECT_EQ(keys.size(), 1000);
  for (int turns = 1; turns <= 4; ++turns) EXPECT_GE(by_turns[turns], 70);
  EXPECT_GE(*levels.begin(), 1);
  EXPECT_LE(*levels.rbegin(), kMaxLevel);
  EXPECT_GE(levels.size(), 10);
}

void check_shipped_puzzles(std::size_t stride) {
  const std::vector<PrintedPuzzle> puzzles = puzzles_from({"puzzles", "--shipped"});
  ASSERT_FALSE(puzzles.empty());
  for (std::size_t index = 0; index < puzzles.size(); index += stride)
    expect_one_winning_turn(puzzles[index]);
}

TEST(ShippedPuzzles, HaveOneWinningTurn) { check_shipped_puzzles(53); }

// Slow. scripts/train/puzzles.sh runs it.
TEST(ShippedPuzzles, DISABLED_AllHaveOneWinningTurn) { check_shipped_puzzles(1); }

TEST(PuzzlesCommand, FindsOnlyTruePuzzlesAndGradesThem) {
  std::string games;
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    const Game game = random_game(seed, {seed % 2 == 0 ? Variant::kBlitz : Variant::kStandard});
    games += (seed % 2 == 0 ? "blitz " : "") + to_string(game.actions()) + '\n';
  }
  const std::vector<PrintedPuzzle> puzzles = puzzles_from({"puzzles", "-", "--nodes", "20000"}, games);
  EXPECT_GE(puzzles.size(), 2);
  for (const PrintedPuzzle& puzzle : puzzles) {
    expect_one_winning_turn(puzzle);
    EXPECT_EQ(puzzle.fields.contains("variant"), puzzle.fields.at("game").get<int>() % 2 == 0);
    if (puzzle.fields.at("level") == kMaxLevel) continue;
    Engine engine;
    engine.set_option("Hash", "1").or_throw();
    engine.set_option("Level", puzzle.fields.at("level").dump()).or_throw();
    int found = 0;
    for (const char* seed : {"1", "2", "3", "4", "5"}) {
      engine.set_option("Seed", seed).or_throw();
      engine.new_game();
      engine.set_position(puzzle.position);
      found += engine.search({.nodes = 1'000'000}).or_throw().best() == puzzle.solution.front();
    }
    EXPECT_GE(found, 4) << puzzle.fields;
  }
}

TEST(PuzzlesCommand, GivesAPuzzleOnceUnderAllSymmetries) {
  const PrintedPuzzle known = puzzles_from({"puzzles", "--shipped"}).at(0);
  std::string games;
  for (int symmetry = 0; symmetry < kSymmetryCount; ++symmetry) {
    games += game_from(transformed(known.position, static_cast<Symmetry>(symmetry)));
  }
  const std::vector<PrintedPuzzle> puzzles = puzzles_from({"puzzles", "-"}, games);
  ASSERT_EQ(puzzles.size(), 1);
  EXPECT_EQ(puzzles[0].position, known.position);
}

TEST(PuzzlesCommand, GoesOnPastABadGameAndRefusesBadUsage) {
  const Position known = puzzles_from({"puzzles", "--shipped"}).at(0).position;
  const Finished run = run_ringside({"puzzles", "-"}, "f6 f6\n" + game_from(known));
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.errors, HasSubstr("f6"));
  EXPECT_THAT(run.output, HasSubstr(to_string(known)));
  EXPECT_EQ(run_ringside({"puzzles"}).status, 2);
  EXPECT_EQ(run_ringside({"puzzles", "--shipped", "games.txt"}).status, 2);
  EXPECT_EQ(run_ringside({"puzzles", "--regrade", "games.txt"}).status, 2);
}

}  // namespace
}  // namespace ringside::test
