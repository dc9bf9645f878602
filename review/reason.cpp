#include "review/reason.h"

#include <algorithm>

#include "engine/rules/movegen.h"
#include "review/evaluation.h"

namespace ringside {
namespace {

bool has_row_in_reach(const Position& position) {
  if (position.phase() != Phase::kMove) return position.removal_due();
  return std::ranges::any_of(legal_actions(position), [&](Action move) {
    return makes_own_row(position, {&move, 1});
  });
}

}  // namespace

bool makes_own_row(const Position& before, std::span<const Action> turn) {
  Position position = before;
  for (const Action action : turn) {
    position.play(action);
    if (action.kind() == ActionKind::kMove)
      return position.removal_due() && position.actor() == before.actor();
  }
  return false;
}

Reason reason_against(const Position& before, std::span<const Action> played, std::span<const Action> best) {
  const Position after_played = after_all(before, played);
  const Position after_best = after_all(before, best);
  if (after_played.removal_due() && !after_best.removal_due()) return Reason::kMakesOpponentsRow;
  if (makes_own_row(before, best) && !makes_own_row(before, played)) return Reason::kMissesRow;
  if (has_row_in_reach(after_played) && !has_row_in_reach(after_best)) return Reason::kAllowsRow;
  return Reason::kNone;
}

}  // namespace ringside
