// Ringside's levels, as a ladder to rate an engine on.
#pragma once

#include <string>

#include "match/tournament.h"

namespace ringside {

// `player` against each level that has a known Elo. `program` is Ringside itself. The book is left unset.
Tournament tournament_on_levels(Player player, const std::string& program);

}  // namespace ringside
