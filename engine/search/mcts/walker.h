// One thread's walks down the tree: select, expand, judge, back up, prove.
#pragma once

#include <algorithm>

#include "engine/rules/movegen.h"
#include "engine/search/mcts/guides.h"

namespace ringside::mcts {

// A proof as seen one action earlier.
constexpr Value one_action_earlier(Value proof) { return proof > 0 ? proof - 1 : proof < 0 ? proof + 1 : 0; }

// The exact value for the side that chooses among `children`: known once one of them wins, or all are proven.
inline std::optional<Value> proof_among(std::span<const Node> children) {
  Value best = -kInfinite;
  bool all_proven = true;
  for (const Node& child : children) {
    const Value proof = child.proof.load(std::memory_order_relaxed);
    if (proof == Node::kUnproven) {
      all_proven = false;
    } else {
      best = std::max(best, proof);
    }
  }
  if (best > 0 || all_proven) return one_action_earlier(best);
  return std::nullopt;
}

template <typename Guide>
class alignas(64) Walker {
 public:
  Walker(Tree& tree, const Network& network) : tree_(tree), guide_(network) {}

  void begin(std::uint64_t seed, const Tuning& tuning) { guide_.begin(seed, tuning); }

  // Gives the root these children, unless it has some.
  void expand_root(const Position& position, std::span<const Action> choices) {
    if (tree_.children_of(tree_.root()).empty()) expand(tree_.root(), position, choices);
  }

  // Makes `count` visits to the root. Its values are for its own actor.
  void visit_root(const Position& position, std::uint64_t count) {
    visit(tree_.root(), position, position.actor(), count);
  }

 private:
  // A child gets several visits at a time, up to this share of those that it has had. That barely changes the
  // order of visits, and it keeps threads from fighting over the counters near the root.
  static constexpr std::uint64_t kVisitsPerExtraVisit = 32;

  // Returns the rewards of `count` visits, for `chooser`.
  std::uint64_t visit(Node& node, const Position& position, Side chooser, std::uint64_t count) {
    const std::uint64_t earlier_visits = node.visits.fetch_add(count, std::memory_order_relaxed);
    const bool same_side = position.actor() == chooser;
    const auto prove = [&](Value for_actor) {
      node.proof.store(static_cast<std::int16_t>(same_side ? for_actor : -for_actor),
                       std::memory_order_relaxed);
    };
    if (position.is_over()) prove(final_value(position, 0));

    std::uint64_t done = 0;
    std::uint64_t for_actor = 0;
    while (done < count && (!node.is_proven() || &node == &tree_.root())) {
      const std::span<Node> children = tree_.children_of(node);
      if (children.empty()) {
        for_actor += visit_leaf(node, position, earlier_visits + done++);
        continue;
      }
      Node& child = select(children, earlier_visits + done);
      const std::uint64_t share =
          std::min(count - done, 1 + child.visits.load(std::memory_order_relaxed) / kVisitsPerExtraVisit);
      for_actor += visit(child, position.after(child.action), position.actor(), share);
      done += share;
      if (!child.is_proven()) continue;
      if (const std::optional<Value> proof = proof_among(children)) prove(*proof);
    }
    std::uint64_t rewards = same_side ? for_actor : done * kWinReward - for_actor;
    rewards += (count - done) * reward_of(node.proof.load(std::memory_order_relaxed));
    node.reward.fetch_add(rewards, std::memory_order_relaxed);
    return rewards;
  }

  // Once the tree is full, leaves stay leaves and are judged again.
  std::uint64_t visit_leaf(Node& leaf, const Position& position, std::uint64_t earlier_visits) {
    if (earlier_visits + 1 <= Guide::kVisitsBeforeExpansion) return guide_.judge(position);
    const ActionList actions = legal_actions(position);
    return expand(leaf, position, {actions.begin(), actions.end()});
  }

  std::uint64_t expand(Node& leaf, const Position& position, std::span<const Action> actions) {
    const std::span<Node> children = tree_.reserve_children(leaf, static_cast<int>(actions.size()));
    if (children.empty()) return guide_.judge(position);
    for (std::size_t index = 0; index < children.size(); ++index) children[index].reset(actions[index]);
    const std::uint64_t reward = guide_.prepare(position, children);
    tree_.publish_children(leaf, children);
    return reward;
  }

  Node& select(std::span<Node> children, std::uint64_t parent_visits) const {
    const float exploration = guide_.exploration(parent_visits);
    Node* best = children.data();
    float highest = -1;
    for (Node& child : children) {
      if (child.proof.load(std::memory_order_relaxed) < 0) continue;
      const auto visits = static_cast<std::int64_t>(child.visits.load(std::memory_order_relaxed));
      const auto reward = static_cast<std::int64_t>(child.reward.load(std::memory_order_relaxed));
      const float urgency = Guide::urgency(child, static_cast<float>(visits),
                                           static_cast<float>(reward) / kWinReward, exploration);
      if (urgency >= kUntried) return child;
      best = urgency > highest ? &child : best;
      highest = std::max(highest, urgency);
    }
    return *best;
  }

  Tree& tree_;
  Guide guide_;
};

}  // namespace ringside::mcts
