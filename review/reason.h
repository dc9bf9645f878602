// Why a bad turn is bad, where anyone can see it on the board.
#pragma once

#include <cstdint>
#include <span>

#include "engine/rules/game.h"

namespace ringside {

enum class Reason : std::uint8_t { kNone, kMakesOpponentsRow, kMissesRow, kAllowsRow };

// The first of the reasons that is true of `played` and not of `best`. Both are whole turns.
Reason reason_against(const Position& before, std::span<const Action> played, std::span<const Action> best);

// Whether the turn's move leaves a row of the mover's own colour.
bool makes_own_row(const Position& before, std::span<const Action> turn);

}  // namespace ringside
