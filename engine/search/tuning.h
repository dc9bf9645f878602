// The tuned constants of the searches. Margins are in units of Value, and grow with a position's Volatility.
#pragma once

#include <string_view>

// CONSTANT(name, value, step), where a step is a change worth a few Elo. A build with RINGSIDE_TUNING offers
// each as an option, and scripts/spsa.sh reads this list.
// clang-format off
#define RINGSIDE_TUNED_CONSTANTS(CONSTANT) \
  CONSTANT(aspiration_window, 69, 15) \
  /* Reverse futility pruning: a node whose evaluation beats beta by this margin is not searched. */ \
  CONSTANT(reverse_futility_base, -64, 30) \
  CONSTANT(reverse_futility_per_depth, 164, 25) \
  CONSTANT(reverse_futility_threat, 33, 40) \
  /* Nor is one that a shallower search found this far outside the window, for each ply that it lacked. */ \
  CONSTANT(table_margin, 241, 50) \
  /* A move whose expected evaluation falls this far short of alpha is not searched. */ \
  CONSTANT(futility_base, -62, 30) \
  CONSTANT(futility_per_depth, 159, 25) \
  CONSTANT(futility_threat, 99, 40) \
  /* The same for a removal, which is expected to give about what the first one gave. */ \
  CONSTANT(removal_futility_base, 130, 40) \
  CONSTANT(removal_futility_per_depth, 60, 20) \
  /* Late move pruning: how many moves that are not expected to beat alpha are searched, in sixteenths. */ \
  CONSTANT(late_move_base, 56, 16) \
  CONSTANT(late_move_per_depth_squared, 70, 14) \
  CONSTANT(late_move_threat_factor, 23, 4) \
  /* Late move reductions, in 1/256 of a ply. */ \
  CONSTANT(reduction_base, 60, 50) \
  CONSTANT(reduction_per_logs, 122, 16) \
  CONSTANT(reduction_on_pv, 55, 80) \
  CONSTANT(reduction_per_shortfall, 819, 120) /* for each logit by which an evaluation is below alpha */ \
  CONSTANT(reduction_on_removal, 780, 150) \
  CONSTANT(reduction_on_row, 327, 100) \
  CONSTANT(reduction_on_threat, 179, 70) \
  CONSTANT(reduction_per_success, 1037, 200) /* taken off, for the best possible history of cutoffs */ \
  /* From this depth on, actions are ordered by evaluating each of them. */ \
  CONSTANT(exact_order_depth, 12, 2) \
  CONSTANT(killer_bonus, 107, 40) \
  CONSTANT(unknown_gain, 452, 80) /* hopeful, so that an action never seen is soon tried */ \
  /* In 1/1024. */ \
  CONSTANT(history_weight, 114, 35) \
  CONSTANT(correction_weight, 133, 35) \
  CONSTANT(parent_weight, 138, 50) /* of the parent's evaluation, in its child's */ \
  CONSTANT(search_weight_in_gain, 190, 70) /* of an action's searched value, beside its evaluation */ \
  CONSTANT(beta_weight, 284, 100) /* of beta, in the value of a node that beats it */ \
  /* The percentage of the target time that each iteration with an unchanged best action saves. */ \
  CONSTANT(time_saved_when_stable, 11, 2) \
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
