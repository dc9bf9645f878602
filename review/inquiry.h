// Deciding which steps of a game to search, and how deeply.
#pragma once

#include <vector>

#include "review/review.h"
#include "review/step.h"

namespace ringside {

// Gives every step that had a choice its `best_other`. Throws std::runtime_error, as a Judge does.
void search_steps(std::vector<ReviewStep>& steps, const ReviewSettings& settings);

}  // namespace ringside
