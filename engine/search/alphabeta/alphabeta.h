// Alpha-beta search on any number of threads, which cooperate only through the transposition table (Lazy
// SMP).
#pragma once

#include <memory>

#include "engine/search/searcher.h"

namespace ringside {

std::unique_ptr<Searcher> make_alpha_beta(const SearchResources& resources);

}  // namespace ringside
