#include "engine/search/mcts/guides.h"

#include <numeric>

#include "engine/rules/movegen.h"
#include "engine/search/volatility.h"

namespace ringside::mcts {
namespace {

Value bounded(Value value) { return std::clamp(value, -kMaxEvaluation, kMaxEvaluation); }
std::uint64_t reward_for(Value value) {
  return static_cast<std::uint64_t>(expected_result(bounded(value)) * kWinReward);
}

// Near enough to exp(-x) for x from 0 up, and in a form that the compiler can do a vector at a time.
float decay(float x) {
  float power = 1 / (1 + x / 32);
  for (int squarings = 0; squarings < 5; ++squarings) power = std::max(power * power, 1e-15F);
  return power;
}

}  // namespace

// For the actor of `position`.
Value NetworkGuide::value_after(const Position& position, Action action, int ply) {
  const Position next = position.after(action);
  const Value value = settled_value(next, ply + 1);
  return next.actor() == position.actor() ? value : -value;
}

// Once any removals are made in the best way.
Value NetworkGuide::settled_value(const Position& position, int ply) {
  if (position.is_over()) return final_value(position, ply);
  if (!position.removal_due()) return evaluator_.appraise(position, ply).value;
  Value best = -kInfinite;
  for (const Action action : legal_actions(position))
    best = std::max(best, value_after(position, action, ply));
  return best;
}

void NetworkGuide::guess_values(const Position& position, std::span<const Action> actions,
                                std::span<Value> values) {
  if (position.removal_due()) {
    std::ranges::transform(actions, values.begin(),
                           [&](Action each) { return value_after(position, each, 0); });
    return;
  }
  const Value own = evaluator_.evaluate(position);
  const Policy policy = evaluator_.policy(position);
  std::ranges::transform(actions, values.begin(), [&](Action each) { return policy.logit_of(each); });
  const int highest = std::ranges::max(values);
  const int loss = Volatility(position).scale(tuning_.guess_per_deficit);
  for (Value& value : values) value = own - (highest - value) * loss / Policy::kPerE;

  if (position.phase() != Phase::kMove) return;
  const Bitboard rows = row_making_destinations(position.board(), position.actor());
  const bool is_last = position.markers_left() == 1;
  if (!rows.any() && !is_last) return;
  for (std::size_t index = 0; index < actions.size(); ++index) {
    if (is_last || rows.test(actions[index].to_slot()))
      values[index] = value_after(position, actions[index], 0);
  }
}

std::uint64_t NetworkGuide::judge(const Position& position, std::uint64_t /*one*/) {
  const ActionList actions = legal_actions(position);
  std::array<Value, kMaxActions> storage;
  const std::span values = std::span(storage).first(actions.size());
  guess_values(position, {actions.begin(), actions.end()}, values);
  return reward_for(std::ranges::max(values));
}

std::uint64_t NetworkGuide::prepare(const Position& position, std::span<Node> children,
                                    std::uint64_t /*one*/) {
  const std::size_t count = children.size();
  ActionList actions;
  for (const Node& child : children) actions.push_back(child.action);
  std::array<Value, kMaxActions> storage;
  const std::span values = std::span(storage).first(count);
  guess_values(position, {actions.begin(), actions.end()}, values);

  // Each action goes below its value, and the best few come first.
  for (int index = 0; index < actions.size(); ++index)
    values[index] = bounded(values[index]) * (1 << 16) + actions[index].bits();
  for (std::size_t place = 0; place < std::min<std::size_t>(count, kOrdered); ++place)
    std::swap(values[place], *std::ranges::find(values, std::ranges::max(values.subspan(place))));
  const Value best = values.front() >> 16;

  // In a calm position the actions differ by little, and so will their results.
  const Volatility volatility(position);
  const auto ratio = static_cast<float>(volatility.ratio());
  const float per_temperature = 1 / (static_cast<float>(tuning_.prior_temperature) * ratio);
  const float best_odds =
      std::exp(static_cast<float>(best + volatility.scale(tuning_.guess_of_favourite)) / kValuePerLogit);
  std::array<float, kMaxActions> priors;
  std::array<float, kMaxActions> guesses;
  for (std::size_t index = 0; index < count; ++index) {
    const auto shortfall = static_cast<float>(best - (values[index] >> 16));
    const float odds = best_odds * decay(shortfall / kValuePerLogit);
    guesses[index] = odds / (1 + odds) * kWinReward;
    priors[index] = decay(std::min(shortfall * per_temperature, 8.0F));
  }
  const float scale = ratio / std::accumulate(priors.begin(), priors.begin() + count, 0.0F);
  for (std::size_t index = 0; index < count; ++index) {
    children[index].action = Action::from_bits(static_cast<std::uint16_t>(values[index]));
    children[index].first_guess = static_cast<std::uint16_t>(guesses[index]);
    children[index].prior = priors[index] * scale;
  }
  return reward_for(best);
}

}  // namespace ringside::mcts
