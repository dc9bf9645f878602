// Playing as a bot of another protocol.
#include <iostream>

#include "cli/engine_flags.h"
#include "protocol/codingame/bot.h"
#include "protocol/col333/bot.h"

namespace ringside::cli {

int run_col333(const Arguments& arguments) {
  bool course_referee = false;
  Flags flags("col333 [options]",
              "Plays one game as a bot of IIT Delhi's COL333 course, on standard input and output.");
  flags.toggle(
      "course-referee", course_referee,
      "make no move after removing two rows that the opponent made, as the course's own referee requires");
  EngineFlags engine_flags(flags);
  if (!flags.parse(arguments)) return kExitDone;

  Engine engine;
  engine_flags.prepare(engine);
  play_col333(engine, std::cin, std::cout, course_referee ? AfterTwoRows::kLoseTheMove : AfterTwoRows::kMove)
      .or_throw();
  return kExitDone;
}

int run_codingame(const Arguments& arguments) {
  constexpr int kLongestTurn = 3'600'000;
  int turn_time = 80;
  Flags flags("codingame [options]", "Plays one game as a CodinGame bot, on standard input and output.");
  flags.integer("turn-time MS", turn_time, 0, kLongestTurn,
                "the most to think in a turn; the referee allows 100");
  EngineFlags engine_flags(flags);
  if (!flags.parse(arguments)) return kExitDone;

  Engine engine;
  engine_flags.prepare(engine);
  // A turn with several rows has thousands of forms to read.
  std::ios::sync_with_stdio(false);
  play_codingame(engine, std::cin, std::cout, Milliseconds(turn_time)).or_throw();
  return kExitDone;
}

}  // namespace ringside::cli
