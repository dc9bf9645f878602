// What a search is asked to do.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/rules/action.h"
#include "engine/rules/side.h"

namespace ringside {

using Milliseconds = std::chrono::milliseconds;

// The search ends at the first limit that it meets. A time or depth of zero or less means: act at once.
struct Limits {
  PerSide<std::optional<Milliseconds>> clock;
  PerSide<Milliseconds> increment;  // earned by each action
  std::optional<int> moves_to_go;   // actions until the clock is refilled
  std::optional<Milliseconds> move_time;
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  // Alpha-beta begins no further iteration past this many nodes.
  std::optional<std::uint64_t> enough_nodes;
  // Prove the result, and look no more than this many actions ahead.
  std::optional<int> mate;
  bool infinite = false;             // answer only after stop()
  bool ponder = false;               // the limits start at ponder_hit()
  std::vector<Action> search_moves;  // legal actions to choose among; empty for all

  // Whether a search for `actor` goes on until it is stopped, pondering aside.
  bool is_endless(Side actor) const {
    return infinite || !(clock[actor] || move_time || depth || nodes || enough_nodes || mate);
  }
};

}  // namespace ringside
