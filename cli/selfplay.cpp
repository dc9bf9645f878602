#include "engine/training/selfplay.h"

#include <fmt/format.h>

#include <optional>

#include "cli/flags.h"
#include "cli/output_guard.h"
#include "cli/progress_bar.h"
#include "match/tournament.h"

namespace ringside::cli {

int run_selfplay(const Arguments& arguments) {
  training::SelfPlaySettings settings;
  std::string shard = "1/1";
  Flags flags(
      "selfplay --out FILE [options]",
      "Plays games for 'ringside train' to learn from. The same command resumes a run that was cut off.");
  flags.text("out FILE", settings.path, "the file of samples").required();
  flags.integer("games N", settings.games, 1, 1'000'000'000, "games, over all shards");
  flags.integer("nodes N", settings.nodes, 0, 1'000'000'000, "nodes for each action; 0 plays at random");
  flags.text("network FILE", settings.network, "a network to play with, in place of the embedded one");
  flags.integer("blitz PERCENT", settings.blitz_percent, 0, 100, "the share of blitz games");
  flags.integer("seed N", settings.seed, 0, INT64_MAX, "another seed gives other games");
  flags.integer("threads N", settings.threads, 1, 1024, "games at a time");
  flags.text("shard K/N", shard, "play only the Kth of N parts");
  OutputGuard guard;
  guard.add_flag(flags);
  if (!flags.parse(arguments)) return kExitDone;
  const Shard part = usable(parse_shard(shard), "--shard");
  settings.shard = part.number - 1;
  settings.shard_count = part.count;
  guard.check({{"--out", settings.path, FileKind::kSamples}}, {settings.network});

  std::optional<ProgressBar> bar;
  const auto show = [&bar](const training::SelfPlayProgress& progress) {
    if (!bar) bar.emplace("games", progress.games_wanted, progress.games);
    bar->update(progress.games);
  };
  const training::SelfPlayProgress made = training::run_self_play(settings, show).or_throw();
  bar.reset();
  fmt::print("{} games {} positions\n", made.games, made.positions);
  return kExitDone;
}

}  // namespace ringside::cli
