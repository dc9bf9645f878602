// What the worker leaves out, or searches less deeply.
#include "engine/search/alphabeta/worker.h"

namespace ringside::alphabeta {
namespace {

constexpr int kPly = 256;
constexpr int kDeepestReverseFutility = 8;
constexpr int kLeastInternallyReducedDepth = 3;
// A win this few actions away is searched for without pruning, so that its distance is exact.
constexpr int kExactDistance = 7;

bool settles(Bound bound, Value value, Window window) {
  if (bound == Bound::kExact) return true;
  return bound == Bound::kLower ? value >= window.beta : value <= window.alpha;
}

}  // namespace

bool Worker::seeks_short_proof(const Node& node) {
  const auto [alpha, beta] = node.window;
  return is_proven(alpha) && is_proven(beta) && (alpha > 0) == (beta > 0) &&
         actions_to_end(alpha > 0 ? alpha : beta) - node.frame.ply <= kExactDistance;
}

// Reverse futility pruning: far enough above beta, some move will keep the value there.
std::optional<Value> Worker::reverse_futility_cutoff(const Node& node) const {
  if (node.type == NodeType::kPrincipal || node.depth > kDeepestReverseFutility ||
      is_proven(node.window.beta))
    return std::nullopt;
  const Value margin =
      node.volatility.scale(tuning_.reverse_futility_base + tuning_.reverse_futility_per_depth * node.depth +
                            (node.frame.threatened ? tuning_.reverse_futility_threat : 0));
  if (node.frame.evaluation - margin < node.window.beta) return std::nullopt;
  return node.frame.evaluation - margin * tuning_.reverse_futility_discount / 1024;
}

std::optional<Value> Worker::cutoff_by_table(const Node& node, const Entry& entry) const {
  if (node.type == NodeType::kPrincipal) return std::nullopt;
  const Value value = entry.value(node.frame.ply);
  if (entry.depth >= node.depth || entry.is_proof()) {
    // A guess from a pruned search cannot rule out a proof.
    const bool trusted = is_proven(value) || !seeks_short_proof(node);
    return trusted && settles(entry.bound, value, node.window) ? std::optional(value) : std::nullopt;
  }
  if (is_proven(value) || is_proven(node.window.beta)) return std::nullopt;
  const Value margin = node.volatility.scale(tuning_.table_margin * (node.depth - entry.depth));
  if (entry.bound != Bound::kUpper && value - margin >= node.window.beta) return value - margin / 2;
  if (entry.bound != Bound::kLower && value + margin <= node.window.alpha) return value + margin / 2;
  return std::nullopt;
}

// Internal iterative reduction: a node that has no best action from an earlier iteration seldom matters.
int Worker::depth_after_internal_iterative_reduction(const Node& node) {
  const bool unknown = !node.table_action && node.depth >= kLeastInternallyReducedDepth;
  return unknown && !seeks_short_proof(node) ? node.depth - 1 : node.depth;
}

// A loss is never claimed while an action is untried.
bool Worker::may_prune(const Node& node, Ranked next) {
  return next.priority() < kWinPriority / 2 && node.best > -kProven && !seeks_short_proof(node);
}

// Futility pruning: whether an action that should lead to the evaluation `expected` has no hope of beating
// alpha.
bool Worker::is_futile(const Node& node, Value expected) const {
  const Value margin =
      node.volatility.scale(tuning_.futility_base + tuning_.futility_per_depth * node.depth +
                            (node.frame.threatened ? tuning_.futility_threat : 0) +
                            (node.type == NodeType::kPrincipal ? tuning_.futility_on_pv : 0));
  return expected + margin <= node.window.alpha && !is_proven(node.window.alpha);
}

bool Worker::is_futile_removal(const Node& node, Value expected) const {
  const Value margin = node.volatility.scale(tuning_.removal_futility_base +
                                             tuning_.removal_futility_per_depth * std::max(node.depth, 0));
  return std::max(node.best, expected) + margin <= node.window.alpha && !is_proven(node.best) &&
         !is_proven(node.window.alpha);
}

// Late move reductions: in plies, for the action just played, which has `success` in its record.
int Worker::late_move_reduction(const Node& node, Action action, int success) const {
  if (seeks_short_proof(node)) return 0;
  int reduction = tuning_.reduction_base;
  if (node.frame.position.removal_due()) reduction -= tuning_.reduction_on_removal;
  if (node.frame.is_quiet && !node.frame.child().is_quiet) reduction += tuning_.reduction_on_row;
  if (node.frame.threatened) reduction += tuning_.reduction_on_threat;
  reduction -= success * tuning_.reduction_per_success / ActionRecord::kLargestSuccess;
  if (node.policy) {
    const int deficit = std::min(node.highest_logit - node.policy->logit_of(action), kLargestDeficit);
    reduction += deficit * tuning_.reduction_per_deficit / Policy::kPerE;
  }
  if (node.frame.child().is_quiet && !is_proven(node.window.alpha)) {
    const Value shortfall =
        std::clamp(node.volatility.unscale(node.window.alpha - node.frame.child_evaluation()),
                   -kValuePerLogit, tuning_.largest_shortfall);
    reduction += shortfall * tuning_.reduction_per_shortfall / kValuePerLogit;
  }
  return std::max(reduction, 0) / kPly;
}

}  // namespace ringside::alphabeta
