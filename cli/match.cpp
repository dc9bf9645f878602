// The commands that play games between engines.
#include <fmt/format.h>

#include "cli/console.h"
#include "cli/progress_bar.h"
#include "cli/tournament_run.h"
#include "match/report.h"
#include "match/tuner.h"
#include "platform/own_process.h"
#include "platform/text.h"

namespace ringside::cli {
namespace {

constexpr std::int64_t kMostRoundsOfOneEngine = 1'000'000;

constexpr const char* kMatchDescription =
    R"(Plays a tournament, and stores each game as it ends. `--out DIR` alone resumes it, a larger
--rounds extends it, and an --engine with a new name joins it.

An engine's keys:
  cmd=PROGRAM  args='A B'  dir=FOLDER  name=NAME  proto=ugi|col333|codingame  option.NAME=VALUE
  one of  tc=10+0.1 (seconds)  movetime=MS  nodes=N  depth=N
  timemargin=MS (100)  by which it may overstep its time
  timeout=MS (60000)   for an action under nodes or depth
  startup=MS (10000)   for ugiok and each readyok
  restart=on           start it afresh for each game

Example:
  ringside match --engine cmd=./new --engine cmd=./old --each tc=1+0.01 \
      --rounds 5000 --sprt elo0=0 elo1=10 --concurrency 4 --out new-vs-old)";

constexpr const char* kRateDescription =
    R"(Tells how good an engine is. It plays Ringside's levels, each round against the one that seems
nearest, and gives a level and an Elo on the levels' scale. `--out DIR` alone resumes it, and a
larger --rounds narrows the interval.

The engine's keys are those of 'ringside match'. Without tc, movetime, nodes or depth it is told
`go movetime 100`, and may take a minute longer.

Example:
  ringside rate --engine cmd=python3 args=bot.py name=mine --out mine-rated)";

constexpr const char* kTuneDescription =
    R"(Tunes an engine's whole-number UGI options by SPSA: in each round all are nudged at once, both
ways, and two games say which way to go. The same command resumes it, and a larger --rounds
extends it. The engine's keys are those of 'ringside match'.

An option is NAME, or NAME=START,STEP,MIN,MAX where any part may be left out. The start and the
bounds are those that the engine declares, and the step is an eighth of the range.

Example:
  ringside tune --engine cmd=./mine nodes=5000 --option Margin Bonus=,10 --out tuned)";

template <typename Planner>
auto planned(const Planner& plan) try {
  return plan();
} catch (const BadSettings& error) {
  throw UsageError(error.what());
}

}  // namespace

int run_match(const Arguments& arguments) {
  RunFlags given;
  const auto add_own = [&](Flags& flags) {
    flags.groups("engine KEY=VALUE...", given.settings.engines,
                 "an engine; a new tournament needs two or more");
    given.add_rounds(flags, Tournament::kMostGames / 2,
                     "openings for each pairing, each played with both colours");
    given.add_tournament_flags(flags);
    given.add_variant_and_adjudication(flags);
  };
  if (!given.parse("match --out DIR [--engine KEY=VALUE...]... [--rounds N] [options]", kMatchDescription,
                   arguments, add_own))
    return kExitDone;

  const PlayedTournament played = play_tournament(planned([&] { return plan_match(given.settings); }), given);
  print(text_report(played.standings, played.shard));
  if (!played.shard.is_whole() && played.verdict != SprtVerdict::kNone)
    fmt::print("\nThe shards together accept {}, so this one stops.\n", to_string(played.verdict));
  played.expect_finished();
  return kExitDone;
}

int run_rate(const Arguments& arguments) {
  RunFlags given;
  bool json = false;
  const auto add_own = [&](Flags& flags) {
    flags.groups("engine KEY=VALUE...", given.settings.engines, "the engine to rate");
    given.add_rounds(flags, kMostRoundsOfOneEngine,
                     fmt::format("openings, each played with both colours (default {})", kRatingRounds));
    flags.toggle("json", json, "print JSON");
  };
  if (!given.parse("rate --engine KEY=VALUE... --out DIR [options]", kRateDescription, arguments, add_own))
    return kExitDone;

  const PlayedTournament played =
      play_tournament(planned([&] { return plan_rating(given.settings); }), given);
  const Standings& standings = played.standings;
  if (standings.games() > 0 && standings.players().front().forfeits == standings.games()) {
    throw std::runtime_error(fmt::format("engine {} forfeited every game, so it has no level; {}",
                                         quote(standings.tournament().players.front().name),
                                         standings.first_forfeits().front()));
  }
  print(json ? json_report(standings) : text_report(standings));
  played.expect_finished();
  return kExitDone;
}

int run_tune(const Arguments& arguments) {
  RunFlags given;
  std::vector<std::vector<std::string>> options;
  double rate = Spsa::kDefaultRate;
  bool json = false;
  const auto add_own = [&](Flags& flags) {
    flags.groups("engine KEY=VALUE...", given.settings.engines, "the engine to tune");
    flags.groups("option NAME...", options, "the options to tune");
    given.add_rounds(flags, kMostRoundsOfOneEngine,
                     fmt::format("pairs of games (default {})", kTuningRounds));
    flags.real("rate STEPS", rate, 0.0001, 1, "how far a won game moves a value, at first");
    flags.toggle("json", json, "print JSON");
    given.add_variant_and_adjudication(flags);
  };
  if (!given.parse("tune --engine KEY=VALUE... --option NAME... --out DIR [options]", kTuneDescription,
                   arguments, add_own))
    return kExitDone;

  const TuningPlan plan = planned([&] { return plan_tuning(given.settings, joined(options), rate); });
  given.prepare(plan.files, plan.warnings);
  std::optional<ProgressBar> bar;
  const auto say = [&bar](const std::string& line) {
    bar->clear();
    fmt::print(stderr, "{}\n", escape_controls(line));
  };
  const RunOptions run = given.options(plan.files, say);
  Tuner tuner(plan, given.changed_files());
  bar.emplace("games", 2 * *plan.settings.rounds, tuner.spsa().games());
  tuner.run(run, stop_signal(), [&](const StoredGame& stored) {
    if (is_forfeit(stored.ending) && tuner.forfeits() <= Standings::kMostListed)
      say(describe_forfeit(stored, {stored.slot}));
    bar->update(tuner.spsa().games());
  });
  bar.reset();
  print(json ? json_report(tuner) : text_report(tuner));
  if (tuner.is_finished()) return kExitDone;
  throw std::runtime_error(
      fmt::format("stopped after {} games; the same command resumes", tuner.spsa().games()));
}

}  // namespace ringside::cli
