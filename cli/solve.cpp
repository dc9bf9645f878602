#include <fmt/format.h>

#include <cstdio>

#include "cli/flags.h"
#include "cli/position_flags.h"
#include "cli/stopwatch.h"
#include "engine/solver/solver.h"

namespace ringside::cli {

int run_solve(const Arguments& arguments) {
  constexpr std::int64_t kMostNodes = 1'000'000'000'000'000;
  constexpr std::int64_t kMostMebibytes = 1 << 20;
  SolveLimits limits{.nodes = kDefaultProofNodes};
  Flags flags(
      "solve --position P [options]",
      "Proves a position won, lost or drawn for the side that acts. The first line is 'win N', 'loss N',\n"
      "'draw', or 'unknown' if a limit came first. N counts the actions to the end, when the winner\n"
      "hurries and the loser delays. The second line is that play.");
  PositionFlags position_flags(flags, "");
  flags.integer("nodes N", limits.nodes, 1, kMostNodes, "give up after this many positions");
  flags.integer("actions N", limits.actions, 1, kLongestProof, "look no further ahead than this");
  flags.integer("hash MIB", limits.table_mebibytes, 1, kMostMebibytes, "the largest size of the table");
  if (!flags.parse(arguments)) return kExitDone;
  if (!flags.given("position")) throw UsageError("--position is required");

  const Position position = position_flags.position();
  const Stopwatch stopwatch;
  const Proof proof = solve(position, limits);
  fmt::print("{}\n{}\n", to_string(proof), to_string(proof.line));
  std::fflush(stdout);
  if (proof.verdict == Proven::kUnknown) {
    fmt::print(stderr, "Neither side can force a win in fewer than {} actions.\n", proof.horizon);
  }
  fmt::print(stderr, "{} nodes {} nps\n", proof.nodes, stopwatch.rate(proof.nodes));
  return kExitDone;
}

}  // namespace ringside::cli
