// Searching only one of the root's actions that a symmetry of the position makes equal.
#pragma once

#include <memory>

#include "engine/search/searcher.h"

namespace ringside {

// Its reports show every action, and equal actions with one score.
std::unique_ptr<Searcher> sparing_symmetric_actions(std::unique_ptr<Searcher> searcher);

}  // namespace ringside
