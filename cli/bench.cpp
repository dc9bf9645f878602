#include <fmt/format.h>

#include <array>

#include "bench/micro/fixed_search.h"
#include "cli/flags.h"
#include "cli/stopwatch.h"
#include "engine/engine.h"
#include "engine/rules/playout.h"
#include "engine/rules/position_string.h"

namespace ringside::cli {
namespace {

void run_playouts(std::uint64_t count) {
  const Position start = reference_position();
  Random random(1);
  const Stopwatch stopwatch;
  const Outcomes outcomes = random_playouts(start, count, random);
  const std::uint64_t rate = stopwatch.rate(count);
  fmt::print("white {} draw {} black {}\n{} playouts {} per second\n", outcomes[Outcome::kWhiteWins],
             outcomes[Outcome::kDraw], outcomes[Outcome::kBlackWins], count, rate);
}

void run_searches(Engine& engine, int depth) {
  engine.prepare().or_throw();
  const Stopwatch stopwatch;
  const std::uint64_t nodes = run_fixed_search(engine, depth);
  fmt::print("{} nodes {} nps\n", nodes, stopwatch.rate(nodes));
}

}  // namespace

int run_bench(const Arguments& arguments) {
  std::uint64_t playouts = 0;
  int depth = kBenchDepth;
  std::string search = "alphabeta";
  std::string threads = "1";
  Flags flags("bench [options]",
              "Times a fixed search. On one thread its node count is the same on every machine, and so is a\n"
              "signature of the search and the network.");
  flags.integer("depth N", depth, 1, 40, "the depth for each position");
  flags.text("search NAME", search, "alphabeta, mcts or uct");
  flags.text("threads N", threads, "threads");
  flags.integer("playouts N", playouts, 1, INT64_MAX, "time N random games in place of the search");
  if (!flags.parse(arguments)) return kExitDone;

  if (playouts > 0) {
    run_playouts(playouts);
    return kExitDone;
  }
  Engine engine;
  usable(engine.set_option("Search", search), "--search");
  usable(engine.set_option("Threads", threads), "--threads");
  run_searches(engine, depth);
  return kExitDone;
}

}  // namespace ringside::cli
