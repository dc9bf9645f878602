// A review as a table for the terminal.
#pragma once

#include <string>

#include "engine/analysis/review.h"
#include "records/record.h"

namespace ringside {

std::string review_table(const Record& record, const Review& review);

}  // namespace ringside
