// The search for `go mate`: the solver, held to a search's limits and reporting as a search does.
#pragma once

#include <cstddef>

#include "engine/search/searcher.h"

namespace ringside {

// The task has a `mate` limit. If nothing is proven, the line is that of a short search by `searcher`.
SearchReport search_for_proof(Searcher& searcher, const SearchTask& task, SearchControl& control,
                              std::size_t table_mebibytes);

}  // namespace ringside
