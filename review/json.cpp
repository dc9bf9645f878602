#include "review/json.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "engine/rules/position_string.h"
#include "platform/text.h"
#include "records/turn_notation.h"
#include "review/wording.h"

namespace ringside {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kVersion = 1;

double rounded(double value) {
  constexpr double kScale = 10'000;
  return std::round(value * kScale) / kScale;
}

Json turn_json(const TurnReview& turn, std::size_t number) {
  Json object;
  object["number"] = number;
  object["side"] = to_lower(side_name(turn.played.side()));
  object["position"] = to_string(turn.played.before);
  object["played"] = to_long_form(turn.played);
  object["best"] = to_long_form(turn.best);
  object["line"] = line_of(turn);
  object["best_value"] = rounded(turn.best_value);
  object["played_value"] = rounded(turn.played_value);
  object["white_chances"] = rounded(turn.white_chances());
  object["loss"] = rounded(turn.loss());
  object["mark"] = to_string(turn.mark);
  return object;
}

}  // namespace

std::string review_json(const Record& record, const Review& review) {
  Json object;
  object["version"] = kVersion;
  for (const Side side : kSides) object[to_lower(side_name(side))] = record.names[side];
  object["result"] = result_text(record.outcome());
  object["variant"] = to_string(record.game.start().rules().variant);
  for (const Side side : kSides) {
    const std::optional<double> accuracy = review.accuracy[side];
    object["accuracy"][to_lower(side_name(side))] = accuracy ? Json(rounded(*accuracy)) : Json();
  }
  Json& turns = object["turns"] = Json::array();
  std::size_t number = first_turn_number(record.game);
  for (const TurnReview& turn : review.turns) turns.push_back(turn_json(turn, number++));
  return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace ringside
