// Playing as a bot in the protocol of IIT Delhi's COL333 course.
#pragma once

#include <iosfwd>

#include "engine/engine.h"

namespace ringside {

// The course's own referee takes the move from a player who was handed two rows and has removed them, and
// forfeits one who moves all the same. An opponent's turn is understood either way.
enum class AfterTwoRows : std::uint8_t { kMove, kLoseTheMove };

inline constexpr Rules kCol333Rules{.referee = Referee::kCol333};

// Plays one game, until it or the input ends. An error names the line at fault.
Status play_col333(Engine& engine, std::istream& input, std::ostream& output, AfterTwoRows after_two_rows,
                   const Position& start = Position(kCol333Rules));

}  // namespace ringside
