// Monte Carlo tree search on any number of threads, with tree reuse and proven results.
#pragma once

#include <memory>

#include "engine/search/searcher.h"

namespace ringside {

// Guided by the network.
std::unique_ptr<Searcher> make_puct(const SearchResources& resources);
// Guided by random playouts alone.
std::unique_ptr<Searcher> make_uct(const SearchResources& resources);

}  // namespace ringside
