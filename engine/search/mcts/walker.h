// One thread's walks down the tree: select, expand, judge, back up, prove.
#pragma once

#include <algorithm>

#include "engine/rules/movegen.h"
#include "engine/search/mcts/guides.h"

namespace ringside::mcts {

template <typename Guide>
class alignas(64) Walker {
 public:
  Walker(Tree& tree, const Network& network) : tree_(tree), guide_(network) {}

  void begin(std::uint64_t seed, const Tuning& tuning) { guide_.begin(seed, tuning); }

  // Gives the root these children, unless it has some.
  void expand_root(const Position& position, std::span<const Action> choices) {
    if (tree_.children_of(tree_.root()).empty()) expand(tree_.root(), position, choices, 1);
  }

  // Makes `count` visits to the root. Its values are for its own actor.
  void visit_root(const Position& position, std::uint64_t count) {
    visit(tree_.root(), position, position.actor(), count);
  }

 private:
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
        const std::uint64_t visits = std::min(count - done, Guide::kVisitsInStep);
        for_actor += visit_leaf(node, position, earlier_visits + done, visits);
        done += visits;
        continue;
      }
      Node& child = select_child<Guide>(children, guide_.exploration(earlier_visits + done));
      const std::uint64_t steps = 1 + child.visits.load(std::memory_order_relaxed) /
                                          (Guide::kVisitsPerExtraVisit * Guide::kVisitsInStep);
      const std::uint64_t share = std::min(count - done, steps * Guide::kVisitsInStep);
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
  std::uint64_t visit_leaf(Node& leaf, const Position& position, std::uint64_t earlier_visits,
                           std::uint64_t visits) {
    if (earlier_visits + 1 <= Guide::kVisitsBeforeExpansion) return guide_.judge(position, visits);
    const ActionList actions = legal_actions(position);
    return expand(leaf, position, {actions.begin(), actions.end()}, visits);
  }

  std::uint64_t expand(Node& leaf, const Position& position, std::span<const Action> actions,
                       std::uint64_t visits) {
    const std::span<Node> children = tree_.reserve_children(leaf, static_cast<int>(actions.size()));
    if (children.empty()) return guide_.judge(position, visits);
    const std::uint64_t reward = guide_.prepare(position, actions, children, visits);
    tree_.publish_children(leaf, children);
    return reward;
  }

  Tree& tree_;
  Guide guide_;
};

}  // namespace ringside::mcts
