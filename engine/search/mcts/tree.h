// The search tree, in a fixed block of memory that threads share without locks.
#pragma once

#include <atomic>
#include <cstdint>
#include <span>

#include "engine/eval/value.h"
#include "engine/search/control.h"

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

class Tree {
 public:
  explicit Tree(std::span<std::byte> memory);

  void clear();
  // Makes `position` the root, and keeps what is known of it if it lies a few actions below the old root.
  void move_root(const Position& position, SearchControl& control);

  Node& root() { return nodes_[root_]; }
  int permille_full() const;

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
  void compact(SearchControl& control);

  std::span<Node> nodes_;
  std::span<Move> moves_;
  std::uint32_t root_ = kRootHome;
  Position root_position_;
  alignas(64) std::atomic<std::uint64_t> used_ = 0;
};

}  // namespace ringside::mcts
