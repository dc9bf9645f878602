// Playing below full strength: a short search of several actions, and a choice that favours the better ones.
#pragma once

#include "engine/search/searcher.h"

namespace ringside {

// `level` is from 1 to 19. The search's own limits still hold.
void limit_to_level(Limits& limits, int level);

// The chosen line comes first. Nothing is reported on the way, since the best line need not be the one
// played.
SearchReport search_at_level(Searcher& searcher, SearchTask task, SearchControl& control, int level);

}  // namespace ringside
