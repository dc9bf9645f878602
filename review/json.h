// Reviews and habits as JSON: the one form that `analyze` prints and keeps, and that the page gets.
// docs/analysis.md describes its fields.
#pragma once

#include <iosfwd>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>

#include "records/record.h"
#include "review/habits.h"
#include "review/review.h"

namespace ringside {

nlohmann::ordered_json review_json(const Record& record, const Review& review);
nlohmann::ordered_json turn_json(const TurnReview& turn, std::size_t number);
// The figures, without the worst turns and the reviews.
nlohmann::ordered_json habits_json(const Habits& habits);
// With them, as one object on one line, written a game at a time.
void write_habits_json(std::ostream& output, const Habits& habits);

// On one line. Bytes that are not UTF-8 are replaced, and nothing in it can steer a terminal.
std::string json_text(const nlohmann::ordered_json& value);

// The inverse of review_json(). Refuses what is not a review of this game.
Result<Review> review_from_json(const Game& game, const nlohmann::ordered_json& object);
// These throw.
TurnReview turn_from_json(const Turn& turn, const nlohmann::ordered_json& object);
// Of a review; nothing if it has none.
std::optional<PerSide<Grades>> grades_from_json(const nlohmann::ordered_json& review);
Mark mark_from_json(const nlohmann::ordered_json& name);

}  // namespace ringside
