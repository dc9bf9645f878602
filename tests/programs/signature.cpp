// Prints figures that must be the same on every instruction-set path. It is built once for each.
#include <fmt/format.h>

#include "engine/eval/evaluator.h"
#include "engine/rules/movegen.h"
#include "engine/rules/perft.h"
#include "engine/rules/playout.h"
#include "engine/rules/position_string.h"
#include "engine/search/alphabeta/alphabeta.h"

namespace ringside {
namespace {

std::uint64_t nodes_to_depth(const Network& network, const Position& position, int depth) {
  const LargeBuffer memory = LargeBuffer::allocate(1 << 20).or_throw();
  ThreadTeam threads;
  const ActionList actions = legal_actions(position);
  const SearchTask task{
      .position = position, .choices = {actions.begin(), actions.end()}, .limits = {.depth = depth}};
  SearchControl control;
  control.begin(position, task.limits, {});
  return make_alpha_beta({memory.bytes(), threads, network})->search(task, control).nodes;
}

void print_signature() {
  const Network network = Network::embedded().or_throw();
  Evaluator evaluator(network);
  Random random(1);
  for (int game = 0; game < 20; ++game) {
    std::uint64_t leaves = 0;
    std::uint64_t values = 0;
    std::uint64_t nodes = 0;
    Position position(Rules{game % 4 == 0 ? Variant::kBlitz : Variant::kStandard});
    for (; !position.is_over(); position.play(random_action(position, random))) {
      leaves += perft(position, 3);
      for (const Action action : legal_actions(position))
        values = Random::scramble(values + evaluator.policy(position).logit_of(action));
      if (position.removal_due()) continue;
      values = Random::scramble(values + evaluator.evaluate(position));
      if (position.marker_count() == 2 * game + 1) nodes += nodes_to_depth(network, position, 7);
    }
    fmt::print("perft {} values {} nodes {} playout {}\n", leaves, values, nodes,
               random_playouts(reference_position(), 100, random)[Outcome::kWhiteWins]);
  }
}

}  // namespace
}  // namespace ringside

int main() { ringside::print_signature(); }
