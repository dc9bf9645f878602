#include <fmt/format.h>

#include "cli/flags.h"
#include "cli/tournament_run.h"
#include "match/audition.h"
#include "match/folder.h"
#include "match/levels.h"
#include "match/report.h"
#include "platform/own_process.h"
#include "platform/text.h"

namespace ringside::cli {
namespace {

constexpr std::int64_t kMostRounds = 1'000'000;

constexpr const char* kRateDescription =
    R"(Tells how good an engine is. It plays Ringside's levels, each round against the one that seems
nearest, and gives a level and an Elo on the levels' scale. The same command resumes it, and a
larger --rounds narrows the interval.

The engine's keys are those of 'ringside match'. Without tc, movetime, nodes or depth it is told
`go movetime 100`, and may take a minute longer.

Example:
  ringside rate --engine cmd=python3 args=bot.py name=mine --out mine-rated)";

// An author's first bot may be slow to start, and may pay no heed to its time.
Player player_of(const std::vector<std::string>& words) {
  const auto with = [&](const std::vector<std::string>& defaults) {
    Result<std::vector<Player>> players = parse_players({words}, defaults);
    if (!players) throw UsageError(players.error().message);
    return players->front();
  };
  Player player = with({"startup=60000"});
  if (player.time.is_set() || player.protocol != Protocol::kUgi) return player;
  return with({"startup=60000", "movetime=100", "timemargin=60000"});
}

}  // namespace

int run_rate(const Arguments& arguments) {
  std::vector<std::vector<std::string>> engines;
  std::uint64_t rounds = 30;
  RunFlags run;
  bool json = false;
  Flags flags("rate --engine KEY=VALUE... --out DIR [options]", kRateDescription);
  flags.groups("engine KEY=VALUE...", engines, "the engine to rate").required();
  flags.integer("rounds N", rounds, 1, kMostRounds, "openings, each played with both colours");
  run.add_to(flags);
  flags.toggle("json", json, "print JSON");
  if (!flags.parse(arguments)) return kExitDone;
  if (engines.size() > 1) throw UsageError("give one --engine");

  const Player player = player_of(engines.front());
  if (player.protocol == Protocol::kUgi) {
    if (const std::optional<std::string> failure = audition(player, Variant::kStandard))
      throw std::runtime_error(fmt::format("engine {} {}", quote(player.name), *failure));
  }
  Tournament tournament = tournament_on_levels(player, own_program_path().or_throw());
  tournament.rounds = rounds;
  // The levels' Elo is measured again for a release, but a rating that was begun keeps its scale.
  if (const std::optional<Manifest> begun = find_manifest(run.out);
      begun && begun->tournament.ladder.size() == tournament.ladder.size())
    tournament.ladder = begun->tournament.ladder;
  const Standings standings = play_tournament(std::move(tournament), {}, run);
  if (standings.games() > 0 && standings.players().front().forfeits == standings.games()) {
    throw std::runtime_error(fmt::format("engine {} forfeited every game, so it has no level; {}",
                                         quote(player.name), standings.first_forfeits().front()));
  }
  fmt::print("{}", json ? json_report(standings) : text_report(standings));
  expect_finished(standings, {});
  return kExitDone;
}

}  // namespace ringside::cli
