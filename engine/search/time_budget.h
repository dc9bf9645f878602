// How long one action may take.
#pragma once

#include <chrono>
#include <optional>

#include "engine/rules/position.h"
#include "engine/search/limits.h"

namespace ringside {

using Microseconds = std::chrono::microseconds;

struct TimeBudget {
  // What a search on a clock aims for. It takes less when the choice is clear, and more when it is not.
  std::optional<Microseconds> target;
  // Never passed.
  std::optional<Microseconds> maximum;
};

// `overhead` is the time that each action loses on its way to the referee's clock.
TimeBudget plan_time(const Position& position, const Limits& limits, Milliseconds overhead);

}  // namespace ringside
