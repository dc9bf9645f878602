#include <fmt/core.h>

#include <array>

#include "cli/flags.h"
#include "cli/stopwatch.h"
#include "engine/engine.h"
#include "engine/rules/playout.h"
#include "engine/rules/position_string.h"

namespace ringside::cli {
namespace {

// From placement to the last markers.
constexpr std::array kPositions = {
    "4/7/8/9/4B5/4WW3/10/9/8/7/4 b 0 0 -",
    "4/7/8/3W5/3BBB4/3WWW3/4BW4/5B3/8/7/4 w 0 0 -",
    "4/1w3w1/8/1wW1w4/2wwWbwwW1/wbbbbww2/2Bbww1b2/w1wbbb3/wWBB1w2/w2bBb1/W3 b 0 1 -",
};

void run_playouts(std::uint64_t count) {
  const Position start = reference_position();
  Random random(1);
  std::array<std::uint64_t, 4> outcomes{};
  const Stopwatch stopwatch;
  for (std::uint64_t game = 0; game < count; ++game)
    ++outcomes[static_cast<int>(random_playout(start, random))];
  const std::uint64_t rate = stopwatch.rate(count);
  const auto count_of = [&outcomes](Outcome outcome) { return outcomes[static_cast<int>(outcome)]; };
  fmt::print("white {} draw {} black {}\n{} playouts {} per second\n", count_of(Outcome::kWhiteWins),
             count_of(Outcome::kDraw), count_of(Outcome::kBlackWins), count, rate);
}

void run_searches(Engine& engine, int depth) {
  engine.prepare().or_throw();
  std::uint64_t nodes = 0;
  const Stopwatch stopwatch;
  for (const char* text : kPositions) {
    engine.set_position(parse_position(text).or_throw());
    const SearchReport report = engine.search({.depth = depth}).or_throw();
    fmt::print("{:>10} nodes  {:<8} {}\n", report.nodes, to_string(report.best()), text);
    nodes += report.nodes;
  }
  fmt::print("{} nodes {} nps\n", nodes, stopwatch.rate(nodes));
}

}  // namespace

int run_bench(const Arguments& arguments) {
  std::uint64_t playouts = 0;
  int depth = 12;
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
  engine.set_option("Seed", "1").or_throw();
  run_searches(engine, depth);
  return kExitDone;
}

}  // namespace ringside::cli
