#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <iostream>

#include "cli/console.h"
#include "cli/flags.h"
#include "cli/game_selection.h"
#include "cli/progress_bar.h"
#include "review/puzzles.h"

namespace ringside::cli {
namespace {

void print_shipped(bool regrade) {
  PuzzleGrader grader;
  ProgressBar bar("Grading puzzles", shipped_puzzles().size());
  std::uint64_t done = 0;
  for (Puzzle puzzle : shipped_puzzles()) {
    if (regrade) puzzle.level = grader.level_of(puzzle);
    bar.clear();
    std::cout << to_json_line(puzzle) << '\n';
    if (regrade) bar.update(++done);
  }
}

int print_found(GameInput games, std::uint64_t nodes) {
  PuzzleFinder finder(nodes);
  PuzzleGrader grader;
  std::uint64_t game_count = 0;
  std::uint64_t puzzle_count = 0;
  for (std::optional<FoundGame> game; std::cout && (game = games.next()); ++game_count) {
    const PuzzleOrigin origin{game->source, game->number};
    for (Puzzle& puzzle : finder.find_in(game->record.game)) {
      puzzle.level = grader.level_of(puzzle);
      print(to_json_line(puzzle, &origin) + '\n');
      std::cout << std::flush;
      ++puzzle_count;
    }
  }
  fmt::print(stderr, "{} puzzle{} in {} game{}\n", puzzle_count, puzzle_count == 1 ? "" : "s", game_count,
             game_count == 1 ? "" : "s");
  return games.status();
}

}  // namespace

int run_puzzles(const Arguments& arguments) {
  constexpr std::int64_t kMostNodes = 1'000'000'000'000;
  std::uint64_t nodes = kDefaultPuzzleNodes;
  bool shipped = false;
  bool regrade = false;
  Flags flags(
      "puzzles FILE... [options]\n       ringside puzzles --shipped [--regrade]",
      "Finds positions in games where one turn wins by force, and every other is proven to draw or lose.\n"
      "Each is a line of JSON, with the position, its solution, and the weakest level that solves it.\n"
      "FILE is anything that 'ringside convert' reads.");
  GameSelection selection;
  selection.add_flags(flags);
  flags.integer("nodes N", nodes, 1, kMostNodes, "the solver's limit for each proof");
  flags.toggle("shipped", shipped, "print the built-in puzzles");
  flags.toggle("regrade", regrade, "with --shipped: work out their levels afresh");
  if (!flags.parse(arguments)) return kExitDone;

  if (!shipped) {
    if (regrade) throw UsageError("--regrade needs --shipped");
    return print_found(selection.open(), nodes);
  }
  if (arguments.size() > (regrade ? 2U : 1U))
    throw UsageError("--shipped takes no files, and no option but --regrade");
  print_shipped(regrade);
  return kExitDone;
}

}  // namespace ringside::cli
