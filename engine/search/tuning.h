// The tuned constants of the searches. Margins are in units of Value.
#pragma once

#include <string_view>

namespace ringside {

struct Tuning {
  int aspiration_window = 36;

  // A node whose evaluation beats beta by this margin is not searched.
  int cutoff_base = -35;
  int cutoff_per_depth = 130;
  int cutoff_threat = 130;

  // A move whose expected evaluation falls this far short of alpha is not searched.
  int futility_base = -50;
  int futility_per_depth = 82;

  // How many moves are searched near the horizon, in sixteenths.
  int move_count_base = 30;
  int move_count_per_depth_squared = 70;
  int move_count_threat_factor = 48;
  int horizon_rows = 3;

  // In 1/256 of a ply.
  int reduction_base = 210;
  int reduction_per_logs = 130;
  int reduction_on_pv = 30;
  int reduction_per_shortfall = 650;  // for each logit by which a move's evaluation is below alpha
  int reduction_on_removal = 850;

  // From this depth on, actions are ordered by evaluating each of them.
  int exact_order_depth = 12;
  int killer_bonus = 60;
  // In 1/1024.
  int history_weight = 80;
  int correction_weight = 85;

  // The percentage of the target time that each iteration with an unchanged best action saves.
  int time_saved_when_stable = 8;

  // PUCT. An action worse than the best by the temperature has 1/e of its prior.
  int exploration_percent = 30;
  int prior_temperature = 70;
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
    {"futility_base", &Tuning::futility_base},
    {"futility_per_depth", &Tuning::futility_per_depth},
    {"move_count_base", &Tuning::move_count_base},
    {"move_count_per_depth_squared", &Tuning::move_count_per_depth_squared},
    {"move_count_threat_factor", &Tuning::move_count_threat_factor},
    {"horizon_rows", &Tuning::horizon_rows},
    {"reduction_base", &Tuning::reduction_base},
    {"reduction_per_logs", &Tuning::reduction_per_logs},
    {"reduction_on_pv", &Tuning::reduction_on_pv},
    {"reduction_per_shortfall", &Tuning::reduction_per_shortfall},
    {"reduction_on_removal", &Tuning::reduction_on_removal},
    {"exact_order_depth", &Tuning::exact_order_depth},
    {"killer_bonus", &Tuning::killer_bonus},
    {"history_weight", &Tuning::history_weight},
    {"correction_weight", &Tuning::correction_weight},
    {"time_saved_when_stable", &Tuning::time_saved_when_stable},
    {"exploration_percent", &Tuning::exploration_percent},
    {"prior_temperature", &Tuning::prior_temperature},
};

}  // namespace ringside
