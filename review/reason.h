// Why a bad turn is bad: something that is true of it and not of the best turn. Each reason is checked on the
// board, by an exhaustive search, or in the lines that the engine's search gave.
#pragma once

#include <cstdint>
#include <vector>

#include "review/evaluation.h"

namespace ringside {

// In the order in which they are tried. docs/analysis.md says what each one means.
enum class Reason : std::uint8_t {
  kNone,
  kMakesOpponentsRow,
  kMissesRow,
  kAllowsRow,
  kWrongRow,
  kWrongRing,
  kLosesMarkerRace,
  kAllowsForcedRow,
  kMissesForcedRow,
  kAllowsForcedWin,
  kMissesForcedWin,
  kHastyRow,
  kConcedesRow,
  kGivesUpRow,
  kShutsInRing,
  kLeavesFlips,
  kFlipsOwnMarkers,
  kMissesFlips,
  kAllowsLineUp,
  kMissesLineUp,
  kMissesEdge,
};

// It has no words, so that it can be turned with the board.
struct Why {
  Reason reason = Reason::kNone;
  int count = 0;  // of the moves or the pieces that the reason speaks of
  // What to draw, which need not be legal: a move is an arrow, a row's removal is that row, and a placement
  // is just a point. Any move comes first.
  std::vector<Action> evidence;
};

// Both lines start in `before` with a whole turn. `nodes` limits each exhaustive search.
Why why_worse(const Position& before, const Evaluation& played, const Evaluation& best, std::uint64_t nodes);

}  // namespace ringside
