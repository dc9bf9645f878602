// Starting an engine once before any game, to see whether it takes its options.
#pragma once

#include <optional>
#include <string>

#include "match/player.h"

namespace ringside {

// Throws std::runtime_error if the player refuses its options. If it fails to get ready for any other cause,
// gives that cause, which in a game would be a forfeit.
std::optional<std::string> audition(const Player& player, Variant variant);

}  // namespace ringside
