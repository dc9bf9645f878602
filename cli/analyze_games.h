// Reviewing the games that `analyze` was given, with progress on standard error.
#pragma once

#include <optional>
#include <vector>

#include "review/cache.h"
#include "review/habits.h"

namespace ringside::cli {

// Gives each game its review, from the cache where that has one. Each new review is kept as soon as it is
// made.
void review_games(std::vector<ReviewedGame>& games, const ReviewSettings& settings,
                  const std::optional<ReviewCache>& cache);

}  // namespace ringside::cli
