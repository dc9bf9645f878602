#include "match/suite.h"

#include <set>

#include "cli/console.h"
#include "cli/flags.h"
#include "cli/progress_bar.h"
#include "match/setup.h"
#include "platform/own_process.h"
#include "platform/text.h"

namespace ringside::cli {

int run_suite(const Arguments& arguments) {
  std::vector<std::string> files;
  std::vector<std::vector<std::string>> engines;
  bool json = false;
  Flags flags(
      "suite [FILE] --engine KEY=VALUE... [options]",
      R"(Gives an engine positions whose right actions are known, and tells what it solved, how soon, and
at which grade. FILE is one of these:

  builtin:wins      1,000 positions where one move alone wins by force (the default)
  builtin:strategy  320 early positions where deep searches agree and shallow ones miss
  a file            with lines like 'POSITION bm e5-e8; grade 3;', or from 'ringside puzzles'

The engine's keys are those of 'ringside match'. It gets movetime (default 100), nodes or depth.

Example:
  ringside suite builtin:strategy --engine cmd=./bot movetime=50)");
  flags.operands(files);
  flags.groups("engine KEY=VALUE...", engines, "the engine to test").required();
  flags.toggle("json", json, "print JSON, with each position's result");
  if (!flags.parse(arguments)) return kExitDone;
  if (engines.size() > 1 || files.size() > 1) throw UsageError("give one --engine, and at most one suite");
  const Player player = usable(parse_players(engines, {"movetime=100"}), "--engine").at(0);
  if (!player.takes_positions()) throw UsageError("only a UGI engine can be given a position");
  if (player.time.clock) throw UsageError("a suite has no clock: give movetime, nodes or depth, and not tc");

  const std::vector<SuitePosition> suite =
      load_suite(files.empty() ? std::string(kDefaultSuite) : files.front());
  if (const std::optional<std::string> warning = check_program(player)) note("warning: " + *warning);
  ProgressBar bar("positions", suite.size());
  std::set<std::string> warnings;
  const auto warn_once = [&](const std::string& warning) {
    if (!warnings.insert(warning).second) return;
    bar.clear();
    note("warning: engine " + quote(player.name) + ' ' + warning);
  };
  try {
    const std::vector<SuiteAnswer> answers =
        solve_suite(suite, player, {.interruption = &stop_signal(), .on_warning = warn_once},
                    [&](std::size_t done) { bar.update(done); });
    bar.clear();
    print(json ? suite_json(answers) : suite_text(answers));
  } catch (const Interrupted&) {
    throw std::runtime_error("stopped before the end of the suite");
  }
  return kExitDone;
}

}  // namespace ringside::cli
