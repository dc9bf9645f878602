// The tuned constants of the alpha-beta search. Margins are in units of Value.
#pragma once

#include <string_view>

namespace ringside {

struct Tuning {
  int aspiration_window = 40;

  // A node whose evaluation beats beta by this margin is not searched.
  int cutoff_base = 10;
  int cutoff_per_depth = 50;
  int cutoff_threat = 100;

  // A move whose expected evaluation falls this far short of alpha is not searched.
  int futility_base = 0;
  int futility_per_depth = 60;

  // How many moves are searched near the horizon, in sixteenths.
  int move_count_base = 64;
  int move_count_per_depth_squared = 32;
  int placement_count = 12;

  // In 1/256 of a ply.
  int reduction_base = 128;
  int reduction_per_logs = 128;
  int reduction_on_pv = 256;
  int reduction_at_cut_node = 128;
  int reduction_per_shortfall = 200;  // for each logit by which a move's evaluation is below alpha
  int reduction_for_threat = 256;

  // From this depth on, moves are ordered by evaluating each of them.
  int exact_order_depth = 5;
  int history_weight = 64;
  int killer_bonus = 60;
  int threat_extension = 0;
  int null_reduction = 0;
  int correction_weight = 0;
  int singular_margin = 0;
  int horizon_rows = 3;
  int table_depth = 1;
};

struct TunedConstant {
  std::string_view name;
  int Tuning::*field;
};

// A build with RINGSIDE_TUNING offers these as options.
inline constexpr TunedConstant kTunedConstants[] = {
#define T(n) {#n, &Tuning::n},
    T(aspiration_window) T(cutoff_base) T(cutoff_per_depth) T(cutoff_threat) T(futility_base)
        T(futility_per_depth) T(move_count_base) T(move_count_per_depth_squared) T(placement_count)
            T(reduction_base) T(reduction_per_logs) T(reduction_on_pv) T(reduction_at_cut_node)
                T(reduction_per_shortfall) T(reduction_for_threat) T(exact_order_depth) T(history_weight)
                    T(killer_bonus) T(threat_extension) T(null_reduction) T(correction_weight)
                        T(singular_margin) T(horizon_rows) T(table_depth)
#undef T
};

}  // namespace ringside
