// A review as a table for the terminal.
#pragma once

#include <string>
#include <string_view>

#include "records/record.h"
#include "review/review.h"
#include "review/tally.h"

namespace ringside {

std::string review_table(const Record& record, const Review& review);

// The headings of a tally's columns, and a row under them. Each ends its line.
inline constexpr std::string_view kTallyHeadings =
    "Accuracy  Inaccuracies  Mistakes  Blunders  Missed wins\n";
std::string tally_columns(const TurnTally& tally);

// What was played, what it cost and why, and what was best, in a few indented lines.
std::string turn_notes(const TurnReview& turn);

}  // namespace ringside
