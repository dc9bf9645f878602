// What the worker leaves out, or searches less deeply.
#include "engine/search/alphabeta/worker.h"

namespace ringside::alphabeta {
namespace {

constexpr int kPly = 256;
constexpr int kDeepestCutoff = 8;
// A win this few actions away is searched for without pruning, so that its distance is exact.
constexpr int kExactDistance = 7;

// 16 ln(n), in whole numbers so that every platform searches the same tree.
constexpr auto kLogarithms = [] {
  std::array<int, kMaxActions + 1> logarithms{};
  double logarithm = 0;
  for (int n = 2; n <= kMaxActions; ++n) {
    logarithm += 1 / (n - 0.5);
    logarithms[n] = static_cast<int>(16 * logarithm + 1);
  }
  return logarithms;
}();

}  // namespace

bool Worker::seeks_short_proof(const Node& node) {
  const auto [alpha, beta] = node.window;
  return is_proven(alpha) && is_proven(beta) && (alpha > 0) == (beta > 0) &&
         actions_to_end(alpha > 0 ? alpha : beta) - node.frame.ply <= kExactDistance;
}

// Far enough above beta, some move will keep the value there.
std::optional<Value> Worker::cutoff_by_evaluation(const Node& node) const {
  if (node.type == NodeType::kPrincipal || node.depth > kDeepestCutoff || is_proven(node.window.beta))
    return std::nullopt;
  const Value margin = tuning_.cutoff_base + tuning_.cutoff_per_depth * node.depth +
                       (node.threatened ? tuning_.cutoff_threat : 0);
  if (node.frame.evaluation - margin < node.window.beta) return std::nullopt;
  return node.frame.evaluation - margin / 2;
}

// A loss is never claimed while an action is untried.
bool Worker::may_prune(const Node& node, Ranked next) {
  return next.priority() < kRowPriority / 2 && node.best > -kProven && !seeks_short_proof(node);
}

int Worker::action_quota(const Node& node) const {
  const int quota =
      (tuning_.move_count_base + tuning_.move_count_per_depth_squared * node.depth * node.depth) / 16;
  return node.threatened ? tuning_.move_count_threat_factor * quota / 16 : quota;
}

// Whether an action that should lead to the evaluation `expected` has no hope of beating alpha.
bool Worker::is_futile(const Node& node, Value expected) const {
  const Value margin = tuning_.futility_base + tuning_.futility_per_depth * node.depth;
  return expected + margin <= node.window.alpha && !node.threatened && !is_proven(node.window.alpha);
}

// In plies, for the action just played.
int Worker::reduction_for(const Node& node) const {
  if (seeks_short_proof(node)) return 0;
  int reduction = tuning_.reduction_base +
                  tuning_.reduction_per_logs * kLogarithms[node.depth] * kLogarithms[node.searched + 1] / 256;
  if (node.type == NodeType::kPrincipal) reduction -= tuning_.reduction_on_pv;
  if (node.frame.position.removal_due()) reduction -= tuning_.reduction_on_removal;
  if (node.frame.child().is_quiet() && !is_proven(node.window.alpha)) {
    const Value shortfall =
        std::clamp(node.window.alpha - child_evaluation(node.frame), -kValuePerLogit, 3 * kValuePerLogit);
    reduction += shortfall * tuning_.reduction_per_shortfall / kValuePerLogit;
  }
  return std::max(reduction, 0) / kPly;
}

}  // namespace ringside::alphabeta
