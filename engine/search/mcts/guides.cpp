#include "engine/search/mcts/guides.h"

#include "engine/rules/movegen.h"
#include "engine/search/volatility.h"

namespace ringside::mcts {

// For the actor of `position`, once any removals that follow are made in the best way.
Value NetworkGuide::value_after(const Position& position, Action action, int ply) {
  const Position next = position.after(action);
  Value value = 0;
  if (next.is_over()) {
    value = final_value(next, ply + 1);
  } else {
    value = next.removal_due() ? best_value(next, ply + 1) : evaluator_.evaluate(next, position, ply + 1);
  }
  return next.actor() == position.actor() ? value : -value;
}

Value NetworkGuide::best_value(const Position& position, int ply) {
  Value best = -kInfinite;
  for (const Action action : legal_actions(position))
    best = std::max(best, value_after(position, action, ply));
  return best;
}

std::uint64_t NetworkGuide::prepare(const Position& position, std::span<Node> children) {
  std::array<Value, kMaxActions> values;
  Value best = -kInfinite;
  for (std::size_t index = 0; index < children.size(); ++index) {
    values[index] = value_after(position, children[index].action, 0);
    best = std::max(best, values[index]);
  }
  // In a calm position the actions differ by little, and so will their results.
  const auto volatility = static_cast<float>(Volatility(position).ratio());
  const float temperature = prior_temperature_ * volatility;
  float total = 0;
  for (std::size_t index = 0; index < children.size(); ++index) {
    Node& child = children[index];
    child.first_guess = static_cast<std::uint16_t>(reward_for(values[index]));
    child.prior = std::exp(std::max(-8.0F, static_cast<float>(values[index] - best) / temperature));
    total += child.prior;
  }
  for (Node& child : children) child.prior *= volatility / total;
  return reward_for(best);
}

}  // namespace ringside::mcts
