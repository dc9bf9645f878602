// Answering one kind of question: can this side force its goal within so many actions?
#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "engine/solver/solver.h"
#include "engine/solver/table.h"

namespace ringside::solver {

class Prover {
 public:
  // It is asked first, and then whenever the nodes reach the count that it last returned. A count
  // that is not ahead halts the prover for good.
  using Checkpoint = std::function<std::uint64_t(std::uint64_t nodes)>;

  Prover(std::size_t table_mebibytes, Checkpoint next_checkpoint)
      : table_(table_mebibytes), next_checkpoint_(std::move(next_checkpoint)) {}

  // The answer means nothing once is_halted().
  bool can_force(const Position& position, Goal goal, int actions);
  // The action that last served the actor while `side`'s goal was tried here, if it is remembered.
  Action remembered(const Position& position, Side side) const { return table_.find(position, side).best; }

  bool is_halted() const { return halted_; }
  std::uint64_t nodes() const { return nodes_; }

 private:
  // One position of the search, with the actions that are left.
  struct Node {
    const Position& position;
    int actions;
    Distances distances;
    int open_moves;
  };

  bool search(const Position& position, int actions);
  bool search_with_table(const Node& node);
  // An action serves if it gets the actor its way: the goal for one side, and anything else for the other.
  bool serves(const Node& node, Action action);
  // These give an action that serves, or none.
  Action choose(const Node& node, Action first);
  Action choose_move(const Node& node, Action first);
  Action choose_in_any_order(const Node& node, const Bitboard& destinations);
  Action choose_most_promising_first(const Node& node, const Bitboard& destinations);
  void pass_checkpoint();

  ProofTable table_;
  Checkpoint next_checkpoint_;
  Goal goal_;
  // By the actions that are left: the last move that served.
  std::array<Action, kLongestProof + 1> killers_{};
  std::uint64_t nodes_ = 0;
  std::uint64_t checkpoint_ = 0;
  bool halted_ = false;
};

}  // namespace ringside::solver
