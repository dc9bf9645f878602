// How well each side chose its ring moves, by small searches that are the same whatever a review's effort.
// review/level.h turns the counts into a level.
#pragma once

#include <array>
#include <cstddef>
#include <stop_token>

#include "engine/rules/game.h"

namespace ringside {

// A position's kind is how deep the best move lies (three classes), and then whether it is calm or sharp.
inline constexpr std::size_t kPositionKinds = 6;
// The best move has grade 0, and the others rise with what they lose.
inline constexpr std::size_t kGradesPerKind = 6;

// A count of moves for each grade of the first kind, then of the second, and so on.
using Grades = std::array<int, kPositionKinds * kGradesPerKind>;

// Always by the built-in network. A book's moves, forced ones and those in decided positions are left out,
// and so are variants. Throws std::runtime_error if a stop is requested.
PerSide<Grades> grade_moves(const Game& game, std::size_t book_actions, const std::stop_token& stop);

}  // namespace ringside
