// A review as a table for the terminal.
#pragma once

#include <string>

#include "records/record.h"
#include "report/table.h"
#include "review/review.h"
#include "review/tally.h"

namespace ringside {

std::string review_table(const Record& record, const Review& review);

// These first cells, and then the headings of a tally's columns, or its figures.
TextTable::Row with_tally_headings(TextTable::Row first);
TextTable::Row with_tally_cells(TextTable::Row first, const TurnTally& tally);

// What was played, what it cost and why, and what was best, in a few indented lines.
std::string turn_notes(const TurnReview& turn);

}  // namespace ringside
