// The tuned constants of the searches. Margins are in units of Value, and grow with a position's Volatility.
#pragma once

#include <string_view>

// CONSTANT(name, value, step), where a step is a change worth a few Elo. A build with RINGSIDE_TUNING offers
// each as an option, for `ringside tune`.
// clang-format off
#define RINGSIDE_TUNED_CONSTANTS(CONSTANT) \
  CONSTANT(aspiration_window, 130, 30) \
  /* Reverse futility pruning: a node whose evaluation beats beta by this margin is not searched. */ \
  CONSTANT(reverse_futility_base, -23, 30) \
  CONSTANT(reverse_futility_per_depth, 185, 25) \
  CONSTANT(reverse_futility_threat, 33, 40) \
  CONSTANT(reverse_futility_discount, 640, 120) /* of the margin, in 1/1024, taken off the node's value */ \
  /* Nor is one that a shallower search found this far outside the window, for each ply that it lacked. */ \
  CONSTANT(table_margin, 214, 50) \
  /* A move whose expected evaluation falls this far short of alpha is not searched. */ \
  CONSTANT(futility_base, -43, 30) \
  CONSTANT(futility_per_depth, 106, 25) \
  CONSTANT(futility_threat, 99, 40) \
  /* The same for a removal, which is expected to give about what the first one gave. */ \
  CONSTANT(removal_futility_base, 130, 40) \
  CONSTANT(removal_futility_per_depth, 60, 20) \
  /* Late move pruning: how many moves that are not expected to beat alpha are searched, in sixteenths. */ \
  CONSTANT(late_move_base, 56, 16) \
  CONSTANT(late_move_per_depth_squared, 44, 14) \
  CONSTANT(late_move_threat_factor, 23, 4) \
  /* Late move reductions, in 1/256 of a ply. */ \
  CONSTANT(reduction_base, -33, 50) \
  CONSTANT(reduction_per_logs, 92, 16) \
  CONSTANT(reduction_on_pv, 64, 80) \
  CONSTANT(reduction_at_root, 115, 120) \
  CONSTANT(largest_shortfall, 1100, 200) \
  CONSTANT(reduction_per_shortfall, 672, 120) /* for each logit by which an evaluation is below alpha */ \
  CONSTANT(reduction_on_removal, 780, 150) \
  CONSTANT(reduction_on_row, 437, 100) \
  CONSTANT(reduction_on_threat, 179, 70) \
  CONSTANT(reduction_per_success, 883, 200) /* taken off, for the best possible history of cutoffs */ \
  /* From this depth on, actions are ordered by evaluating each of them. */ \
  CONSTANT(exact_order_depth, 12, 2) \
  CONSTANT(killer_bonus, 107, 40) \
  CONSTANT(row_bonus, 323, 100) \
  CONSTANT(unknown_gain, 545, 80) /* hopeful, so that an action never seen is soon tried */ \
  /* In 1/1024. */ \
  CONSTANT(history_weight, 158, 35) \
  CONSTANT(correction_weight, 109, 35) \
  CONSTANT(parent_weight, 180, 50) /* of the parent's evaluation, in its child's */ \
  CONSTANT(search_weight_in_gain, 162, 70) /* of an action's searched value, beside its evaluation */ \
  CONSTANT(beta_weight, 308, 100) /* of beta, in the value of a node that beats it */ \
  CONSTANT(alpha_weight, 150, 100) /* of alpha, in the value of a node that falls short of it */ \
  /* Of the network's Risk, in the Volatility by which each kind of margin is scaled. */ \
  CONSTANT(risk_in_reverse_futility, 850, 250) \
  CONSTANT(risk_in_table_margin, 650, 250) \
  CONSTANT(risk_in_futility, 984, 250) \
  CONSTANT(risk_in_shortfall, 450, 250) \
  CONSTANT(risk_in_time, 307, 150) \
  /* Of the target time, saved by each iteration with an unchanged best action. */ \
  CONSTANT(time_saved_when_stable, 98, 15) \
  /* How steeply the time grows with the share of the nodes that the other actions took. */ \
  CONSTANT(time_for_rivals, 1250, 300) \
  /* PUCT. An action worse than the best by the temperature has 1/e of its prior. Both grow with Volatility. */ \
  CONSTANT(exploration_percent, 39, 8) \
  CONSTANT(prior_temperature, 105, 20)
// clang-format on

namespace ringside {

struct Tuning {
#define RINGSIDE_FIELD(name, value, step) int name = (value);
  RINGSIDE_TUNED_CONSTANTS(RINGSIDE_FIELD)
#undef RINGSIDE_FIELD
};

struct TunedConstant {
  std::string_view name;
  int Tuning::*field;
};

inline constexpr TunedConstant kTunedConstants[] = {
#define RINGSIDE_ENTRY(name, value, step) {#name, &Tuning::name},
    RINGSIDE_TUNED_CONSTANTS(RINGSIDE_ENTRY)
#undef RINGSIDE_ENTRY
};

}  // namespace ringside
