// The hot path, piece by piece. Each case runs over the positions of the same seeded games.
#include <benchmark/benchmark.h>

#include "engine/engine.h"
#include "engine/eval/evaluator.h"
#include "engine/rules/movegen.h"
#include "engine/rules/perft.h"
#include "engine/rules/playout.h"
#include "engine/rules/position_string.h"
#include "engine/rules/threats.h"

namespace ringside {
namespace {

struct Sample {
  Position position;
  Action move;
};

// Few enough to stay in the first-level cache.
std::vector<Sample> make_samples() {
  constexpr std::size_t kCount = 64;
  std::vector<Sample> samples;
  Random random(1);
  for (Position position = reference_position(); samples.size() < kCount;) {
    const Action action = random_action(position, random);
    if (position.phase() == Phase::kMove) samples.push_back({position, action});
    position.play(action);
    if (position.is_over()) position = reference_position();
  }
  return samples;
}

template <typename Work>
void for_each_sample(benchmark::State& state, Work work) {
  const std::vector<Sample> samples = make_samples();
  while (state.KeepRunningBatch(static_cast<std::int64_t>(samples.size()))) {
    for (const Sample& sample : samples) benchmark::DoNotOptimize(work(sample.position, sample.move));
  }
  state.SetItemsProcessed(state.iterations());
}

void list_moves(benchmark::State& state) {
  for_each_sample(state, [](const Position& position, Action) { return legal_actions(position).size(); });
}

void count_moves(benchmark::State& state) {
  for_each_sample(state, [](const Position& position, Action) { return count_legal_actions(position); });
}

void make_move(benchmark::State& state) {
  for_each_sample(state, [](const Position& position, Action move) { return position.after(move); });
}

void detect_rows(benchmark::State& state) {
  for_each_sample(state, [](const Position& position, Action) { return position.board().has_any_row(); });
}

void find_threats(benchmark::State& state) {
  for_each_sample(state, [](const Position& position, Action) {
    return row_threats(position.board(), position.actor(), position.board().reach(position.actor()));
  });
}

// Every child of a position, as a search meets them. The time includes making the move.
void evaluate_children(benchmark::State& state) {
  const Network network = Network::embedded().or_throw();
  Evaluator evaluator(network);
  std::int64_t evaluations = 0;
  for_each_sample(state, [&](const Position& position, Action) {
    Value sum = 0;
    for (const Action move : legal_actions(position)) {
      const Position child = position.after(move);
      if (child.phase() != Phase::kMove) continue;
      sum += evaluator.evaluate(child);
      ++evaluations;
    }
    return sum;
  });
  state.SetItemsProcessed(evaluations);
}

void perft_4(benchmark::State& state) {
  const Position position = reference_position();
  std::int64_t leaves = 0;
  while (state.KeepRunning()) leaves += static_cast<std::int64_t>(perft(position, 4));
  state.SetItemsProcessed(leaves);
}

void playouts(benchmark::State& state) {
  const Position position = reference_position();
  Random random(1);
  constexpr int kGames = 1000;
  while (state.KeepRunningBatch(kGames)) benchmark::DoNotOptimize(random_playouts(position, kGames, random));
  state.SetItemsProcessed(state.iterations());
}

// Each search has a new engine. A new game keeps the evaluation cache, where one thread, which repeats its
// search exactly, would find most of its work done.
void search(benchmark::State& state, const char* kind, std::uint64_t nodes) {
  std::optional<Engine> engine;
  std::int64_t searched = 0;
  while (state.KeepRunning()) {
    state.PauseTiming();
    engine.emplace();
    engine->set_option("Search", kind).or_throw();
    engine->set_option("Threads", std::to_string(state.range(0))).or_throw();
    engine->set_position(reference_position());
    engine->prepare().or_throw();
    state.ResumeTiming();
    searched += static_cast<std::int64_t>(engine->search({.nodes = nodes}).or_throw().nodes);
  }
  state.SetItemsProcessed(searched);
}

void on_one_and_two_threads(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgName("threads")->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(list_moves);
BENCHMARK(count_moves);
BENCHMARK(make_move);
BENCHMARK(detect_rows);
BENCHMARK(find_threats);
BENCHMARK(evaluate_children);
BENCHMARK(perft_4);
BENCHMARK(playouts);
BENCHMARK_CAPTURE(search, alphabeta, "alphabeta", 1'000'000)->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(search, mcts, "mcts", 30'000)->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(search, uct, "uct", 150'000)->Apply(on_one_and_two_threads);

}  // namespace
}  // namespace ringside

BENCHMARK_MAIN();
