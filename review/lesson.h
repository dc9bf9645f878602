// Learning from one's mistakes: the position before a blunder, to be played again.
#pragma once

#include <string>
#include <vector>

#include "review/review.h"

namespace ringside {

// A blunder, or a missed win.
inline bool is_worth_retrying(const TurnReview& turn) { return turn.mark >= Mark::kBlunder; }

// Each is a legal turn from `before`, and only the blunder may be unfinished.
struct Retry {
  Position before;
  std::vector<Action> blunder;
  std::vector<Action> best;  // by the review
  std::vector<Action> tried;
};

struct RetryOutcome {
  bool is_good = false;
  std::string message;  // for the player; it never gives the best turn away
};

// The review's best turn is good, and the blunder is not. Any other is good if a review of it alone, deeper
// than `settings` would give a whole game, finds it less than a mistake.
Result<RetryOutcome> judge_retry(const Retry& retry, ReviewSettings settings);

}  // namespace ringside
