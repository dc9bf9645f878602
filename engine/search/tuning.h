// The tuned constants of the searches. Margins are in units of Value, and grow with a position's Volatility.
#pragma once

#include <string_view>

// CONSTANT(name, value, step), where a step is a change worth a few Elo. A build with RINGSIDE_TUNING offers
// each as an option, for `ringside tune`.
// clang-format off
#define RINGSIDE_TUNED_CONSTANTS(CONSTANT) \
  CONSTANT(aspiration_window, 136, 30) \
  /* Reverse futility pruning: a node whose evaluation beats beta by this margin is not searched. */ \
  CONSTANT(reverse_futility_base, 115, 100) \
  CONSTANT(reverse_futility_per_depth, 93, 50) \
  CONSTANT(reverse_futility_threat, 33, 40) \
  CONSTANT(reverse_futility_discount, 640, 120) /* of the margin, in 1/1024, taken off the node's value */ \
  /* Nor is one that a shallower search found this far outside the window, for each ply that it lacked. */ \
  CONSTANT(table_margin, 158, 50) \
  /* A move whose expected evaluation falls this far short of alpha is not searched. */ \
  CONSTANT(futility_base, 30, 100) \
  CONSTANT(futility_per_depth, 223, 50) \
  CONSTANT(futility_threat, -208, 150) \
  CONSTANT(futility_on_pv, 309, 100) \
  /* The same for a removal, which is expected to give what the first one gave, less a loss for its deficit. */ \
  CONSTANT(removal_per_logit, 110, 40) \
  CONSTANT(removal_futility_base, 328, 120) \
  CONSTANT(removal_futility_per_depth, 60, 20) \
  /* Late move reductions, in 1/256 of a ply. */ \
  CONSTANT(reduction_base, -520, 170) \
  CONSTANT(largest_shortfall, 1633, 200) \
  CONSTANT(reduction_per_shortfall, 1051, 330) /* for each logit by which an evaluation is below alpha */ \
  CONSTANT(reduction_on_removal, 780, 150) \
  CONSTANT(reduction_on_row, 602, 300) \
  CONSTANT(reduction_on_threat, 550, 200) \
  CONSTANT(reduction_per_success, 1431, 500) /* taken off, for the best possible history of cutoffs */ \
  CONSTANT(reduction_per_deficit, 358, 100) /* for each e by which the policy likes another action better */ \
  /* An action's expected gain, from the policy and from its record. */ \
  CONSTANT(favourite_gain, 200, 150) \
  CONSTANT(loss_per_deficit, 408, 100) \
  CONSTANT(killer_bonus, 265, 110) \
  CONSTANT(unknown_gain, 51, 150) \
  /* In 1/1024. */ \
  CONSTANT(gain_weight, 963, 300) \
  CONSTANT(history_weight, 572, 200) \
  CONSTANT(correction_weight, 141, 80) \
  CONSTANT(parent_weight, 307, 100) /* of the parent's evaluation, in its child's */ \
  CONSTANT(search_weight_in_gain, 162, 70) /* of an action's searched value, beside its evaluation */ \
  CONSTANT(alpha_weight, 126, 100) /* of alpha, in the value of a node that falls short of it */ \
  /* Of the target time, saved by each iteration with an unchanged best action. */ \
  CONSTANT(time_saved_when_stable, 98, 15) \
  /* How steeply the time grows with the share of the nodes that the other actions took. */ \
  CONSTANT(time_for_rivals, 1250, 300) \
  /* PUCT. An action worse than the best by the temperature has 1/e of its prior. Both grow with Volatility. */ \
  CONSTANT(exploration_percent, 157, 30) \
  CONSTANT(prior_temperature, 560, 80) \
  /* A child's first guess is its parent's value, less this for each e by which the policy prefers another. */ \
  CONSTANT(guess_per_deficit, 245, 50) \
  /* How far a single result may be off, for the final choice. It grows with Volatility. */ \
  CONSTANT(doubt_percent, 40, 20)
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
