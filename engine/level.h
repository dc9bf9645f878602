// Playing below full strength: a short search of several actions, and a choice that favours the better ones.
#pragma once

#include "engine/search/searcher.h"

namespace ringside {

// `level` is from 1 to 19. The task's own limits still hold.
void weaken(SearchTask& task, int level);

// Puts the chosen line first.
void choose_line(SearchReport& report, int level, std::uint64_t seed);

}  // namespace ringside
