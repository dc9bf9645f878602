#include "engine/search/time_budget.h"

#include <algorithm>
#include <cmath>

#include "engine/search/volatility.h"

namespace ringside {
namespace {

// Games run on past the marker supply, since rows return markers, but a game is mostly decided well before
// its end.
constexpr double kMovesPerMarkerLeft = 0.39;
constexpr double kMovesInReserve = 5.3;
// A blitz game is mostly decided before this many markers are on the board.
constexpr int kMarkersOfBlitz = 22;
constexpr double kPlacementShare = 0.75;
// A removal follows a move whose search has already looked at it.
constexpr double kRemovalShare = 0.6;
// Time buys most where a search changes the evaluation most. But a quiet opening decides games too, so the
// share grows more slowly than the volatility.
constexpr double kUrgencyAtFullVolatility = 3.06;
constexpr double kUrgencyExponent = 0.65;
constexpr double kMaximumPerTarget = 5;
constexpr double kLargestShareOfClock = 0.5;
// Milliseconds kept back for the moments when a busy machine holds the engine up.
constexpr double kReserve = 60;

double share_of(const Position& position) {
  if (position.phase() == Phase::kPlace) return kPlacementShare;
  return position.removal_due() ? kRemovalShare : 1;
}

int markers_to_plan_for(const Position& position) {
  if (position.rules().variant == Variant::kBlitz)
    return std::max(0, kMarkersOfBlitz - position.marker_count());
  return std::min(position.markers_left(), kMarkerSupply);
}

TimeBudget plan_clock(const Position& position, const Limits& limits, Milliseconds overhead) {
  const auto in_milliseconds = [](Milliseconds time) { return static_cast<double>(time.count()); };
  const double clock = in_milliseconds(*limits.clock[position.actor()]);
  const double increment = std::max(0.0, in_milliseconds(limits.increment[position.actor()]));
  const double lag = in_milliseconds(overhead);

  double actions = kMovesInReserve + kMovesPerMarkerLeft * markers_to_plan_for(position);
  double urgency = kUrgencyAtFullVolatility * std::pow(Volatility(position).ratio(), kUrgencyExponent);
  if (limits.moves_to_go && *limits.moves_to_go > 0 && *limits.moves_to_go < actions) {
    actions = *limits.moves_to_go;
    // The few actions that share this clock are much alike.
    urgency = 1;
  }
  const double usable = clock - kReserve + (actions - 1) * increment - (actions + 1) * lag;
  // When the overheads to come would eat the whole clock, a sliver of it still beats no search at all.
  const double sliver = (clock - lag) / 10;
  const double even_share = std::max(usable, sliver) / actions;
  const double ceiling = std::max({0.0, (clock - lag - kReserve) * kLargestShareOfClock, sliver});
  const double target = std::clamp(even_share * urgency * share_of(position), 0.0, ceiling);
  const auto exact = [](double milliseconds) {
    return Microseconds(static_cast<std::int64_t>(milliseconds * 1000));
  };
  return {exact(target), exact(std::min(target * kMaximumPerTarget, ceiling))};
}

}  // namespace

TimeBudget plan_time(const Position& position, const Limits& limits, Milliseconds overhead) {
  TimeBudget budget;
  if (limits.infinite) return budget;
  if (limits.clock[position.actor()]) budget = plan_clock(position, limits, overhead);
  if (limits.move_time) {
    const Microseconds fixed = std::max(*limits.move_time, Milliseconds(0));
    budget.maximum = std::min(budget.maximum.value_or(fixed), fixed);
  }
  return budget;
}

}  // namespace ringside
