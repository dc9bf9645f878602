// The two ways to steer a tree search. Each judges leaves, prepares children, and ranks them for a visit.
#pragma once

#include <cmath>
#include <span>

#include "engine/eval/evaluator.h"
#include "engine/rules/movegen.h"
#include "engine/rules/playout.h"
#include "engine/search/mcts/tree.h"
#include "engine/search/tuning.h"
#include "engine/search/volatility.h"

namespace ringside::mcts {

// Plain UCT: upper confidence bounds, and uniformly random playouts.
class RandomGuide {
 public:
  // A leaf gets children on its second visit.
  static constexpr std::uint64_t kVisitsBeforeExpansion = 1;

  explicit RandomGuide(const Network& /*unused*/) {}
  void begin(std::uint64_t seed, const Tuning& /*unused*/) { random_ = Random(seed); }

  // The reward for the position's actor.
  std::uint64_t judge(const Position& position) {
    const Outcome outcome = random_playout(position, random_);
    return outcome == Outcome::kDraw ? kWinReward / 2 : outcome == win_for(position.actor()) ? kWinReward : 0;
  }

  // Shuffles the children, so that the untried ones are taken in a random order.
  std::uint64_t prepare(const Position& position, std::span<Node> children) {
    random_.shuffle(children, [](Node& one, Node& other) { std::swap(one.action, other.action); });
    return judge(position);
  }

  static float exploration(std::uint64_t parent_visits) {
    return kExploration * std::sqrt(std::log(static_cast<float>(parent_visits + 1)));
  }
  static float urgency(const Node& /*child*/, float visits, float results, float exploration) {
    return visits == 0 ? kUntried : (results + exploration * std::sqrt(visits)) / visits;
  }

 private:
  static constexpr float kExploration = 0.7F;

  Random random_{0};
};

// PUCT. The network evaluates every child of a new node; those values give the priors, and the best of them
// the node's own value.
class NetworkGuide {
 public:
  static constexpr std::uint64_t kVisitsBeforeExpansion = 0;

  explicit NetworkGuide(const Network& network) : evaluator_(network) {}
  void begin(std::uint64_t /*unused*/, const Tuning& tuning) {
    exploration_ = static_cast<float>(tuning.exploration_percent) / 100;
    prior_temperature_ = static_cast<float>(tuning.prior_temperature);
  }

  std::uint64_t judge(const Position& position) { return reward_for(best_value(position, 0)); }
  std::uint64_t prepare(const Position& position, std::span<Node> children);

  float exploration(std::uint64_t parent_visits) const {
    return exploration_ * std::sqrt(static_cast<float>(parent_visits + 1));
  }
  // The network's first guess counts as one visit.
  static float urgency(const Node& child, float visits, float results, float exploration) {
    return (results + static_cast<float>(child.first_guess) / kWinReward + exploration * child.prior) /
           (visits + 1);
  }

 private:
  static std::uint64_t reward_for(Value value) {
    return static_cast<std::uint64_t>(expected_result(std::clamp(value, -kMaxEvaluation, kMaxEvaluation)) *
                                      kWinReward);
  }
  Value value_after(const Position& position, Action action, int ply);
  Value best_value(const Position& position, int ply);

  Evaluator evaluator_;
  float exploration_ = 0;
  float prior_temperature_ = 0;
};

// For the actor of `position`, once any removals that follow are made in the best way.
inline Value NetworkGuide::value_after(const Position& position, Action action, int ply) {
  const Position next = position.after(action);
  Value value = 0;
  if (next.is_over()) {
    value = final_value(next, ply + 1);
  } else {
    value = next.removal_due() ? best_value(next, ply + 1) : evaluator_.evaluate(next, position, ply + 1);
  }
  return next.actor() == position.actor() ? value : -value;
}

inline Value NetworkGuide::best_value(const Position& position, int ply) {
  Value best = -kInfinite;
  for (const Action action : legal_actions(position))
    best = std::max(best, value_after(position, action, ply));
  return best;
}

inline std::uint64_t NetworkGuide::prepare(const Position& position, std::span<Node> children) {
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
