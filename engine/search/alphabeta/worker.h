// One thread's principal-variation search, below the root.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "engine/eval/evaluator.h"
#include "engine/search/alphabeta/correction.h"
#include "engine/search/alphabeta/evaluation_cache.h"
#include "engine/search/alphabeta/frame.h"
#include "engine/search/alphabeta/history.h"
#include "engine/search/alphabeta/table.h"
#include "engine/search/control.h"
#include "engine/search/picker.h"
#include "engine/search/tuning.h"
#include "engine/search/volatility.h"

namespace ringside::alphabeta {

inline constexpr int kMaxDepth = 100;

class Worker {
 public:
  Worker(TranspositionTable& table, EvaluationCache& cache, const Network& network)
      : table_(table), evaluation_cache_(cache), evaluator_(network) {}

  void forget();
  void begin(const Position& root, SearchControl& control, const Tuning& tuning);
  // Hands the nodes not yet counted to the control.
  void flush_nodes();

  // The value of a root action for the root's actor, by the network alone, once any removals are made.
  Value glance_at(Action action);
  // Searches the root action that stands `rank` places after the first. Meaningless once is_halted().
  Value search_root_action(Action action, Window window, int depth, int rank);
  // The line of the last root action that landed inside its window, from that action on.
  std::vector<Action> principal_line(Action action) const;
  // The table's best action after a root action. Where every reply fell short it has none, and the guess is
  // the move with the best history. There may be no answer.
  Action expected_reply(Action action, bool may_guess);

  bool is_halted() const { return halted_; }
  std::uint64_t nodes() const { return nodes_; }
  int selective_depth() const { return selective_depth_; }

 private:
  // A principal node has an open window, and keeps its line.
  enum class NodeType : std::uint8_t { kPrincipal, kScout };

  // Puts a move that may win the game ahead of any gain.
  static constexpr int kWinPriority = 16000;

  // The state of the loop over one node's actions.
  struct Node {
    Frame& frame;
    Window window;
    int depth;
    NodeType type;
    Action table_action;
    Volatility volatility{frame.position};
    Value best = -kInfinite;
    Action best_action;
    int searched = 0;
    // Once its actions are ordered.
    std::optional<Policy> policy;
    int highest_logit = 0;

    // For the action just searched.
    void note(Action action, Value value) {
      best = std::max(best, value);
      if (value <= window.alpha) return;
      window.alpha = value;
      best_action = action;
      if (type == NodeType::kPrincipal) frame.extend_line(action);
    }
  };

  static bool row_wins(const Position& position) {
    return position.score(position.actor()) + 1 >= position.rules().winning_score();
  }

  Value search_child(Frame& frame, Window window, int depth, NodeType type);
  Value search(Frame& frame, Window window, int depth, NodeType type);
  void prefetch_child(const Node& node, Action action) const;
  Ranked take_and_prefetch(const Node& node, Picker& picker) const;
  void search_actions(Node& node);
  Value tempered(Value best, Window window) const;
  Value search_stepped_action(const Node& node, Action action, int success = 0);
  bool try_action(Node& node, Action action, ActionRecord& record);

  // frames.cpp
  void set_up_root(const Position& root);
  void step(Frame& frame, Action action);
  static void complete_step(Frame& frame);
  void adopt_appraisal(Frame& frame, Appraisal of_child) const;

  // rows.cpp
  Value quiescence_search(Frame& frame, Window window, NodeType type);
  Value search_removals(Frame& frame, Window window, int depth, NodeType type);

  // ordering.cpp
  Picker order_actions(Node& node);
  Priorities priorities_at(const Node& node) const;
  void learn_gain(const Frame& frame, Value value, ActionRecord& record) const;
  static void learn_from_cutoff(const Node& node, std::span<ActionRecord* const> tried);

  // selectivity.cpp
  static bool seeks_short_proof(const Node& node);
  std::optional<Value> reverse_futility_cutoff(const Node& node) const;
  std::optional<Value> cutoff_by_table(const Node& node, const Entry& entry) const;
  static int depth_after_internal_iterative_reduction(const Node& node);
  static bool may_prune(const Node& node, Ranked next);
  bool is_futile(const Node& node, Value expected) const;
  bool is_futile_removal(const Node& node, Value expected) const;
  int late_move_reduction(const Node& node, Action action, int success) const;

  TranspositionTable& table_;
  EvaluationCache& evaluation_cache_;
  Evaluator evaluator_;
  History history_;
  Corrections corrections_;
  Tuning tuning_;
  SearchControl* control_ = nullptr;
  std::uint64_t nodes_ = 0;
  std::uint64_t nodes_flushed_ = 0;
  std::uint64_t next_flush_ = 0;
  bool halted_ = false;
  int selective_depth_ = 0;
  std::array<Frame, kMaxPly + 1> frames_;
};

}  // namespace ringside::alphabeta
