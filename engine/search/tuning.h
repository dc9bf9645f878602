// The tuned constants of the searches. Margins are in units of Value, and grow with a position's Volatility.
#pragma once

#include <string_view>

namespace ringside {

struct Tuning {
  int aspiration_window = 69;

  // A node whose evaluation beats beta by this margin is not searched.
  int cutoff_base = -64;
  int cutoff_per_depth = 164;
  int cutoff_threat = 33;
  // Nor is one that a shallower search found this far outside the window, for each ply that it lacked.
  int table_margin = 241;

  // A move whose expected evaluation falls this far short of alpha is not searched.
  int futility_base = -62;
  int futility_per_depth = 159;
  int futility_threat = 99;

  // The same for a removal, which is expected to give about what the first one gave.
  int removal_futility_base = 130;
  int removal_futility_per_depth = 60;

  // How many moves that are not expected to beat alpha are searched, in sixteenths.
  int move_count_base = 56;
  int move_count_per_depth_squared = 70;
  int move_count_threat_factor = 23;

  // In 1/256 of a ply.
  int reduction_base = 60;
  int reduction_per_logs = 122;
  int reduction_on_pv = 55;
  int reduction_per_shortfall = 819;  // for each logit by which a move's evaluation is below alpha
  int reduction_on_removal = 780;
  int reduction_on_row = 327;
  int reduction_on_threat = 179;
  int reduction_per_success = 1037;  // taken off, for the best possible history of cutoffs

  // From this depth on, actions are ordered by evaluating each of them.
  int exact_order_depth = 12;
  int killer_bonus = 107;
  // Hopeful, so that an action never seen is soon tried.
  int unknown_gain = 452;

  // In 1/1024.
  int history_weight = 114;
  int correction_weight = 133;
  int parent_weight = 138;          // of the parent's evaluation, in its child's
  int search_weight_in_gain = 190;  // of an action's searched value, beside its evaluation
  int beta_weight = 284;            // of beta, in the value of a node that beats it

  // The percentage of the target time that each iteration with an unchanged best action saves.
  int time_saved_when_stable = 11;

  // PUCT. An action worse than the best by the temperature has 1/e of its prior. Both grow with Volatility.
  int exploration_percent = 39;
  int prior_temperature = 105;
};

struct TunedConstant {
  std::string_view name;
  int Tuning::*field;
};

// A build with RINGSIDE_TUNING offers these as options.
inline constexpr TunedConstant kTunedConstants[] = {
    {"aspiration_window", &Tuning::aspiration_window},
    {"cutoff_base", &Tuning::cutoff_base},
    {"cutoff_per_depth", &Tuning::cutoff_per_depth},
    {"cutoff_threat", &Tuning::cutoff_threat},
    {"table_margin", &Tuning::table_margin},
    {"futility_base", &Tuning::futility_base},
    {"futility_per_depth", &Tuning::futility_per_depth},
    {"futility_threat", &Tuning::futility_threat},
    {"removal_futility_base", &Tuning::removal_futility_base},
    {"removal_futility_per_depth", &Tuning::removal_futility_per_depth},
    {"move_count_base", &Tuning::move_count_base},
    {"move_count_per_depth_squared", &Tuning::move_count_per_depth_squared},
    {"move_count_threat_factor", &Tuning::move_count_threat_factor},
    {"reduction_base", &Tuning::reduction_base},
    {"reduction_per_logs", &Tuning::reduction_per_logs},
    {"reduction_on_pv", &Tuning::reduction_on_pv},
    {"reduction_per_shortfall", &Tuning::reduction_per_shortfall},
    {"reduction_on_removal", &Tuning::reduction_on_removal},
    {"reduction_on_row", &Tuning::reduction_on_row},
    {"reduction_on_threat", &Tuning::reduction_on_threat},
    {"reduction_per_success", &Tuning::reduction_per_success},
    {"exact_order_depth", &Tuning::exact_order_depth},
    {"killer_bonus", &Tuning::killer_bonus},
    {"unknown_gain", &Tuning::unknown_gain},
    {"history_weight", &Tuning::history_weight},
    {"correction_weight", &Tuning::correction_weight},
    {"parent_weight", &Tuning::parent_weight},
    {"search_weight_in_gain", &Tuning::search_weight_in_gain},
    {"beta_weight", &Tuning::beta_weight},
    {"time_saved_when_stable", &Tuning::time_saved_when_stable},
    {"exploration_percent", &Tuning::exploration_percent},
    {"prior_temperature", &Tuning::prior_temperature},
};

}  // namespace ringside
