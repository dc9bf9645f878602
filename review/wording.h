// What every form of a review says in the same way.
#pragma once

#include <string>
#include <vector>

#include "engine/analysis/review.h"
#include "records/record.h"

namespace ringside {

inline constexpr std::array<Mark, 4> kMarks = {Mark::kInaccuracy, Mark::kMistake, Mark::kBlunder,
                                               Mark::kMissedWin};

// The turns of the best line in the long form, the best turn first.
std::vector<std::string> line_of(const TurnReview& turn);
// The first few turns after the best one, with spaces between them.
std::string continuation_of(const TurnReview& turn);

// In percentage points; empty for a turn that lost nothing.
std::string loss_text(const TurnReview& turn);

// "missed win"; empty for no mark.
std::string_view label_of(Mark mark);
int count_marks(const Review& review, Side side, Mark mark);

// "87.5", or "-" for a side that had no turn.
std::string accuracy_text(const Review& review, Side side);
// "White wins, rings 3-2" or "Black wins (resignation), rings 0-1"
std::string summary_of(const Record& record);

}  // namespace ringside
