// What the tournament runner itself costs: this process's processor time, on all of its threads and in the
// kernel, while real engines play as its children.
#include <benchmark/benchmark.h>

#include <ctime>
#include <filesystem>

#include "engine/rules/playout.h"
#include "match/report.h"
#include "match/runner.h"

namespace ringside {
namespace {

namespace fs = std::filesystem;

struct Cost {
  double microseconds = 0;
  double actions = 0;
};

// Two equal engines, under an SPRT that is worked out after each game and never ends.
Manifest manifest_for(std::int64_t games, const Book& book) {
  const std::vector<std::string> engine{"cmd=" RINGSIDE_PROGRAM, "nodes=1", "option.Hash=1"};
  return {{.players = parse_players({engine, engine}, {}).or_throw(),
           .rounds = static_cast<std::uint64_t>(games / 2),
           .book = fingerprint(book),
           .sprt = Sprt{-5, 5}}};
}

// From the opening of an empty folder to the last report.
Cost play(std::int64_t games, const Book& book) {
  const fs::path path = fs::temp_directory_path() / ("ringside-cost-" + std::to_string(fresh_seed()));
  Cost cost;
  const std::clock_t start = std::clock();
  {
    TournamentFolder folder(path, manifest_for(games, book));
    const auto count = [&](const StoredGame& stored, GamePlace place) {
      if (is_forfeit(stored.ending)) throw std::runtime_error(describe_forfeit(stored, place));
      cost.actions += static_cast<double>(stored.game.actions().size() - stored.opening_length);
    };
    run_tournament(folder, book, {}, Interruption(), count);
    if (folder.standings().games() != static_cast<std::uint64_t>(games))
      throw std::runtime_error("the match ended early");
    benchmark::DoNotOptimize(text_report(folder.standings()));
  }
  cost.microseconds = 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  fs::remove_all(path);
  return cost;
}

void action_in_whole_games(benchmark::State& state) {
  const Book book = built_in_book(kDefaultBook, {}).or_throw();
  while (state.KeepRunning()) {
    const Cost cost = play(state.range(0), book);
    state.counters["runner_us_per_action"] = cost.microseconds / cost.actions;
  }
}

// Games of one action, so that anything that grew with the tournament would stand out.
void game_in_long_tournaments(benchmark::State& state) {
  Game game;
  for (Random random(1); game.position().ending() != Ending::kRings;) {
    if (game.position().is_over()) game = Game();
    game.play(random_action(game.position(), random)).or_throw();
  }
  game.keep_first(game.actions().size() - 1);
  while (state.KeepRunning()) {
    state.counters["runner_us_per_game"] =
        play(state.range(0), {game}).microseconds / static_cast<double>(state.range(0));
  }
}

BENCHMARK(action_in_whole_games)->Arg(500)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(game_in_long_tournaments)->Arg(10'000)->Arg(100'000)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace ringside

BENCHMARK_MAIN();
