// A review as JSON.
#pragma once

#include <string>

#include "engine/analysis/review.h"
#include "records/record.h"

namespace ringside {

// One object on one line. docs/analysis.md describes the fields:
//   {"version", "white", "black", "result", "variant", "accuracy": {"white", "black"},
//    "turns": [{"number", "side", "position", "played", "best", "line", "best_value", "played_value",
//               "white_chances", "loss", "mark"}]}
std::string review_json(const Record& record, const Review& review);

}  // namespace ringside
