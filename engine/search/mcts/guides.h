// The two ways to steer a tree search. Each judges leaves, prepares children, and ranks them for a visit.
#pragma once

#include <cmath>
#include <span>

#include "engine/eval/evaluator.h"
#include "engine/rules/playout.h"
#include "engine/search/mcts/tree.h"
#include "engine/search/tuning.h"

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

}  // namespace ringside::mcts
