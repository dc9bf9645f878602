// A review as JSON: the one form that `analyze` prints and keeps, and that the page gets. docs/analysis.md
// describes its fields.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>

#include "records/record.h"
#include "review/review.h"

namespace ringside {

nlohmann::ordered_json review_json(const Record& record, const Review& review);
nlohmann::ordered_json turn_json(const TurnReview& turn, std::size_t number);
nlohmann::ordered_json accuracy_json(std::optional<double> accuracy);

// On one line. Bytes that are not UTF-8 are replaced.
std::string json_text(const nlohmann::ordered_json& value);

// The inverse of review_json(). Refuses what is not a review of this game.
Result<Review> review_from_json(const Game& game, const nlohmann::ordered_json& object);

}  // namespace ringside
