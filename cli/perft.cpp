#include "engine/rules/perft.h"

#include <fmt/format.h>

#include "cli/flags.h"
#include "cli/position_flags.h"
#include "cli/stopwatch.h"
#include "engine/rules/movegen.h"

namespace ringside::cli {

int run_perft(const Arguments& arguments) {
  int depth = -1;
  bool divide = false;
  Flags flags("perft --depth N [options]",
              "Counts every sequence of N actions, on one thread and without a hash table.");
  flags.integer("depth N", depth, 0, kMaxPerftDepth, "actions in a sequence").required();
  PositionFlags position_flags(flags);
  flags.toggle("divide", divide, "print the count after each first action");
  if (!flags.parse(arguments)) return kExitDone;

  const Position position = position_flags.position();
  const Stopwatch stopwatch;
  std::uint64_t total = 0;
  if (divide && depth > 0) {
    for (const Action action : legal_actions(position)) {
      const std::uint64_t count = perft(position.after(action), depth - 1);
      fmt::print("{}: {}\n", to_string(action), count);
      total += count;
    }
  } else {
    total = perft(position, depth);
  }
  fmt::print("{} nodes {} nps\n", total, stopwatch.rate(total));
  return kExitDone;
}

}  // namespace ringside::cli
