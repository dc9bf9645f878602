#include "review/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <span>
#include <stdexcept>

#include "engine/rules/position_string.h"
#include "platform/text.h"
#include "records/turn_notation.h"
#include "review/tally.h"
#include "review/wording.h"

namespace ringside {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kVersion = 1;

Json proof_json(const Forecast& forecast) {
  if (forecast.verdict == Proven::kUnknown) return nullptr;
  return {{"result", kVerdictNames[static_cast<std::size_t>(forecast.verdict)]},
          {"distance", forecast.line.size()}};
}

// The readers throw.
template <typename Choice>
Choice choice_from(const Json& name, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name.get<std::string>());
  if (found == names.end()) throw std::runtime_error("it has an unknown word");
  return static_cast<Choice>(found - names.begin());
}

Forecast forecast_from(Position position, const Json& value, const Json& proof, const Json& line) {
  Forecast forecast{.value = value.get<double>()};
  if (!proof.is_null()) forecast.verdict = choice_from<Proven>(proof.at("result"), kVerdictNames);
  for (const Json& text : line) {
    const std::vector<Action> turn = parse_turn(position, text.get<std::string>()).or_throw();
    forecast.line.insert(forecast.line.end(), turn.begin(), turn.end());
    position = after_all(position, turn);
  }
  if (forecast.line.empty() || forecast.value < 0 || forecast.value > 1)
    throw std::runtime_error("a turn has no line, or an impossible value");
  return forecast;
}

TurnReview turn_from(const Turn& turn, const Json& object) {
  if (object.at("played") != to_long_form(turn)) throw std::runtime_error("it is of another game");
  return {.turn = turn,
          .best = forecast_from(turn.before, object.at("best_value"), object.at("proof"), object.at("line")),
          .played = forecast_from(turn.before, object.at("played_value"), object.at("played_proof"),
                                  object.at("played_line")),
          .mark = choice_from<Mark>(object.at("mark"), kMarkNames),
          .reason = choice_from<Reason>(object.at("reason"), kReasonNames),
          .is_book = object.at("book").get<bool>()};
}

}  // namespace

Json accuracy_json(std::optional<double> accuracy) { return accuracy ? Json(*accuracy) : Json(); }

Json turn_json(const TurnReview& turn, std::size_t number) {
  Json object;
  object["number"] = number;
  object["side"] = to_lower(side_name(turn.turn.side()));
  object["position"] = to_string(turn.turn.before);
  object["played"] = to_long_form(turn.turn);
  object["best"] = to_long_form(turn.best_turn());
  object["line"] = line_of(turn, turn.best);
  object["best_value"] = turn.best.value;
  object["played_value"] = turn.played.value;
  object["white_chances"] = turn.white_chances();
  object["loss"] = turn.loss();
  object["mark"] = to_string(turn.mark);
  object["book"] = turn.is_book;
  object["phase"] = to_string(game_phase_of(turn.turn.before));
  object["accuracy"] = turn.is_book ? Json() : Json(accuracy_of(turn));
  object["reason"] = kReasonNames[static_cast<std::size_t>(turn.reason)];
  object["explanation"] = explanation_of(turn);
  object["proof"] = proof_json(turn.best);
  object["played_line"] = line_of(turn, turn.played);
  object["played_proof"] = proof_json(turn.played);
  return object;
}

Json review_json(const Record& record, const Review& review) {
  const std::size_t first_number = first_turn_number(record.game);
  Json object;
  object["version"] = kVersion;
  for (const Side side : kSides) object[to_lower(side_name(side))] = record.names[side];
  object["result"] = result_text(record.outcome());
  object["variant"] = to_string(record.game.start().rules().variant);
  for (const Side side : kSides)
    object["accuracy"][to_lower(side_name(side))] = accuracy_json(TurnTally(review, side).accuracy());
  Json turns = Json::array();
  for (const TurnReview& turn : review.turns) turns.push_back(turn_json(turn, first_number + turns.size()));
  object["turns"] = std::move(turns);
  const std::vector<std::size_t> worst = worst_turns(review);
  object["worst_turn"] = worst.empty() ? Json() : Json(first_number + worst.front());
  return object;
}

std::string json_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Result<Review> review_from_json(const Game& game, const Json& object) try {
  if (object.at("version") != kVersion) return Error{"it has another version"};
  const std::vector<Turn> turns = turns_of(game);
  if (object.at("turns").size() != turns.size()) return Error{"it is of another game"};
  Review review;
  for (const Turn& turn : turns)
    review.turns.push_back(turn_from(turn, object.at("turns").at(review.turns.size())));
  return review;
} catch (const Json::exception&) {
  return Error{"it is not a review"};
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

}  // namespace ringside
