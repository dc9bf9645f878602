// One fixed piece of the hot path's work, for scripts/check/guard.sh to count instructions in.
// It prints how many items it did, so that the count for each survives a change of network or pruning.
#include <fmt/format.h>

#include "engine/eval/evaluator.h"
#include "engine/rules/movegen.h"
#include "engine/rules/perft.h"
#include "engine/rules/playout.h"
#include "engine/rules/position_string.h"
#include "engine/search/alphabeta/alphabeta.h"

namespace ringside {
namespace {

// Only this function is counted.
extern "C" [[gnu::noinline]] std::uint64_t counted_work(const std::function<std::uint64_t()>& work) {
  const std::uint64_t items = work();
  // Keeps the call from becoming a jump, out of which the counter would not find its way.
  asm volatile("" ::: "memory");
  return items;
}

std::uint64_t play_out(const Position& start) {
  constexpr int kGames = 2'000;
  Random random(1);
  random_playouts(start, kGames, random);
  return kGames;
}

std::uint64_t evaluate_games(const Position& start, Evaluator& evaluator) {
  Random random(1);
  std::uint64_t evaluations = 0;
  for (Position position = start; evaluations < 20'000; position.play(random_action(position, random))) {
    if (position.is_over()) position = start;
    for (const Action action : legal_actions(position)) {
      const Position child = position.after(action);
      if (child.phase() != Phase::kMove) continue;
      evaluator.evaluate(child);
      ++evaluations;
    }
  }
  return evaluations;
}

std::uint64_t run(std::string_view name) {
  const Position position = reference_position();
  if (name == "perft") return counted_work([&] { return perft(position, 4); });
  if (name == "playouts") return counted_work([&] { return play_out(position); });

  const Network network = Network::embedded().or_throw();
  Evaluator evaluator(network);
  if (name == "evaluation") return counted_work([&] { return evaluate_games(position, evaluator); });
  if (name != "search") return 0;

  const LargeBuffer memory = LargeBuffer::allocate(1 << 20).or_throw();
  ThreadTeam threads;
  const auto searcher = make_alpha_beta({memory.bytes(), threads, network});
  const ActionList actions = legal_actions(position);
  const SearchTask task{
      .position = position, .choices = {actions.begin(), actions.end()}, .limits = {.nodes = 200'000}};
  SearchControl control;
  control.begin(position, task.limits, {});
  return counted_work([&] { return searcher->search(task, control).nodes; });
}

}  // namespace
}  // namespace ringside

int main(int argc, char** argv) {
  const std::uint64_t items = argc == 2 ? ringside::run(argv[1]) : 0;
  if (items == 0) {
    fmt::print(stderr, "Usage: workload perft|playouts|evaluation|search\n");
    return 2;
  }
  fmt::print("{}\n", items);
}
