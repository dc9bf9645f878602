// The search tree, in a block of memory that threads share without locks, and how its nodes are chosen among
// and proven.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/eval/value.h"

namespace ringside::mcts {

// Results are summed in fixed point, with this for a win.
inline constexpr std::uint64_t kWinReward = 1 << 15;

// Values are for the side that chose the node's action.
struct Node {
  static constexpr std::uint32_t kUnexpanded = 0;
  static constexpr std::uint32_t kBeingExpanded = 1;
  static constexpr std::int16_t kUnproven = 1;

  // A visit is counted before its reward, so one in progress looks like a loss and turns other threads away.
  std::atomic<std::uint64_t> visits;
  std::atomic<std::uint64_t> reward;
  std::atomic<std::uint32_t> first_child;
  // kUnproven, or the exact Value, with its distance counted from this node.
  std::atomic<std::int16_t> proof;
  Action action;
  float prior;
  std::uint16_t first_guess;  // the reward that the network expects
  std::uint8_t child_count;

  void reset(Action chosen);
  bool is_proven() const { return proof.load(std::memory_order_relaxed) != kUnproven; }
  double mean_result() const;
};

// An urgency that no other child can pass.
inline constexpr float kUntried = 1e9F;

inline std::uint64_t reward_of(Value exact) {
  return exact > 0 ? kWinReward : exact < 0 ? 0 : kWinReward / 2;
}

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

// The child to visit next: the most urgent that is not a proven loss.
template <typename Guide>
Node& select_child(std::span<Node> children, float exploration) {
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
    if (visits == 0 && &child - children.data() < Guide::kOrdered) break;
  }
  return *best;
}

// A child's figures at one moment, since other threads go on changing them.
struct Standing {
  explicit Standing(const Node& child)
      : node(&child), proof(child.proof.load()), visits(child.visits.load()), mean(child.mean_result()) {}

  bool is_drawn() const { return proof == 0; }
  Value value() const {
    return proof == Node::kUnproven ? value_of_expected(mean) : one_action_earlier(proof);
  }

  const Node* node;
  Value proof;
  std::uint64_t visits;
  double mean;
};

// Wins come first and losses last, each by distance. The rest compete by their visits or, given the `doubt`
// in a single result, by the lower confidence bounds of their means.
std::vector<Standing> best_first(std::span<const Node> children, std::optional<double> doubt = {});

class Tree {
 public:
  explicit Tree(std::span<std::byte> memory);

  void clear();
  // Makes `position` the root, and keeps what is known of it if it lies a few actions below the old root.
  // True if that left nodes behind.
  bool move_root(const Position& position);
  // Frees the nodes that are not below the root. If `give_up` says so, the deepest of the others go too.
  void compact(const std::function<bool()>& give_up = {});
  // Copies the tree to larger memory, and goes on there.
  void move_to(std::span<std::byte> memory);

  Node& root() { return nodes_[root_]; }
  int permille_full() const;
  bool is_half_full() const { return used_ > nodes_.size() / 2; }
  bool has_room_for(std::size_t expansions) const {
    return used_.load(std::memory_order_relaxed) + expansions * kMaxActions <= nodes_.size();
  }
  // The node's action, and the best ones after it, as best_first() ranks them.
  std::vector<Action> line_from(const Node& first, std::optional<double> doubt = {}) const;

  // Empty until the node is expanded.
  std::span<Node> children_of(const Node& node) const {
    const std::uint32_t first = node.first_child.load(std::memory_order_acquire);
    return first <= Node::kBeingExpanded ? std::span<Node>() : nodes_.subspan(first, node.child_count);
  }

  // Room for a leaf's children, which the caller fills in and then publishes. Empty if the tree is full, or
  // if another thread came first.
  std::span<Node> reserve_children(Node& leaf, int count);
  void publish_children(Node& leaf, std::span<Node> children);

 private:
  // A block of children still to be moved, and the new place of their parent.
  struct Move {
    std::uint32_t first_child;
    std::uint32_t parent;
  };

  // Index 1 is the root's home, and no child's, so that it can mean kBeingExpanded.
  static constexpr std::uint32_t kRootHome = 1;

  Node* find(Node& node, const Position& position, const Position& wanted, int actions_left) const;
  void use_memory(std::span<std::byte> memory);

  std::span<Node> nodes_;
  std::span<Move> moves_;
  std::uint32_t root_ = kRootHome;
  Position root_position_;
  alignas(64) std::atomic<std::uint64_t> used_ = 0;
};

}  // namespace ringside::mcts
