#include <fmt/format.h>

#include "cli/flags.h"
#include "cli/tournament_run.h"
#include "match/report.h"
#include "match/sprt_keys.h"

namespace ringside::cli {
namespace {

constexpr const char* kMatchDescription =
    R"(Plays a tournament, and stores each game as it ends. The same command resumes it,
and a larger --rounds extends it.

An engine's keys:
  cmd=PROGRAM  args='A B'  dir=FOLDER  name=NAME  proto=ugi|col333|codingame  option.NAME=VALUE
  one of  tc=10+0.1 (seconds)  movetime=MS  nodes=N  depth=N
  timemargin=MS (100)  by which it may overstep its time
  timeout=MS (60000)   for an action under nodes or depth
  startup=MS (10000)   for ugiok and each readyok

Example:
  ringside match --engine cmd=./new --engine cmd=./old --each tc=1+0.01 \
      --rounds 5000 --sprt elo0=0 elo1=10 --concurrency 4 --out new-vs-old)";

using Groups = std::vector<std::vector<std::string>>;

struct MatchFlags {
  Groups engines;
  Groups each;
  Groups sprt;
  std::int64_t rounds = 0;
  bool gauntlet = false;
  std::string variant = "standard";
  std::string shard = "1/1";
  RunFlags run;
};

std::optional<MatchFlags> parse_flags(const Arguments& arguments) {
  MatchFlags given;
  Flags flags("match --engine KEY=VALUE... --engine ... --rounds N --out DIR [options]", kMatchDescription);
  flags.groups("engine KEY=VALUE...", given.engines, "an engine; give two or more").required();
  flags.groups("each KEY=VALUE...", given.each, "keys for every engine that lacks its own");
  flags
      .integer("rounds N", given.rounds, 1, Tournament::kMostGames / 2,
               "openings for each pairing, each played with both colours")
      .required();
  given.run.add_to(flags);
  flags.groups("sprt KEY=VALUE...", given.sprt,
               "stop at a verdict on the first engine: elo0=E elo1=E [alpha=0.05] [beta=0.05] "
               "[model=normalised|logistic]");
  flags.toggle("gauntlet", given.gauntlet, "the first engine meets each of the others, who do not meet");
  flags.text("variant NAME", given.variant, "standard or blitz");
  flags.text("shard K/N", given.shard, "play only part K of N; `report` merges the parts");
  if (!flags.parse(arguments)) return std::nullopt;
  return given;
}

Tournament tournament_of(const MatchFlags& given) {
  Result<std::vector<Player>> players = parse_players(given.engines, joined(given.each));
  if (!players) throw UsageError(players.error().message);
  Tournament tournament{.players = std::move(*players),
                        .rounds = static_cast<std::uint64_t>(given.rounds),
                        .gauntlet = given.gauntlet,
                        .variant = usable(parse_variant(given.variant), "--variant")};
  if (!given.sprt.empty()) tournament.sprt = usable(parse_sprt(joined(given.sprt)), "--sprt");
  return tournament;
}

}  // namespace

int run_match(const Arguments& arguments) {
  const std::optional<MatchFlags> given = parse_flags(arguments);
  if (!given) return kExitDone;
  const Shard shard = usable(parse_shard(given->shard), "--shard");
  const Standings standings = play_tournament(tournament_of(*given), shard, given->run);
  fmt::print("{}", text_report(standings, shard));
  expect_finished(standings, shard);
  return kExitDone;
}

}  // namespace ringside::cli
