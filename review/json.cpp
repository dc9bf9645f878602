#include "review/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ostream>
#include <span>
#include <stdexcept>

#include "engine/rules/position_string.h"
#include "platform/text.h"
#include "records/turn_notation.h"
#include "review/text.h"

namespace ringside {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kReviewJsonVersion = 1;

Json proof_json(const Evaluation& evaluation) {
  if (evaluation.verdict == Proven::kUnknown) return nullptr;
  return {{"result", kVerdictNames[static_cast<std::size_t>(evaluation.verdict)]},
          {"distance", evaluation.line.size()}};
}

Json accuracy_json(std::optional<double> accuracy) { return accuracy ? Json(*accuracy) : Json(); }

Json with_tally(Json object, const TurnTally& tally) {
  object["turns"] = tally.turns();
  object["accuracy"] = accuracy_json(tally.accuracy());
  for (const Mark mark : kMarks) object["marks"][std::string(to_string(mark))] = tally.count(mark);
  return object;
}

Json with_level(Json object, const std::optional<LevelEstimate>& estimate) {
  object["level"] = estimate ? Json(estimate->level) : Json();
  object["level_interval"] = estimate ? Json::array({estimate->low, estimate->high}) : Json();
  return object;
}

Json player_json(const Habits::Player& player) {
  const auto [wins, draws, losses, unfinished] = player.results;
  return with_tally({{"name", player.name},
                     {"games", player.appearances.size()},
                     {"wins", wins},
                     {"draws", draws},
                     {"losses", losses},
                     {"unfinished", unfinished},
                     {"next_level", player.next_level ? Json(*player.next_level) : Json()}},
                    player.tally);
}

Json appearance_json(const Habits& habits, const Habits::Appearance& appearance) {
  const ReviewedGame& game = *appearance.game;
  return with_tally({{"game", habits.index_of(&game)},
                     {"source", game.source},
                     {"number", game.number},
                     {"date", game.record.date},
                     {"player", appearance.name()},
                     {"side", to_lower(side_name(appearance.side))},
                     {"opponent", appearance.opponent_name()},
                     {"result", to_string(appearance.result)},
                     {"trend", accuracy_json(appearance.trend)}},
                    appearance.tally);
}

template <typename Choice>
Choice choice_from(const Json& name, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name.get<std::string>());
  if (found == names.end()) throw std::runtime_error("it has an unknown word");
  return static_cast<Choice>(found - names.begin());
}

Why why_from(const Json& turn) {
  Why why{.reason = choice_from<Reason>(turn.at("reason"), kReasonNames),
          .count = turn.value("reason_count", 0)};
  for (const Json& token : turn.value("evidence", Json::array()))
    why.evidence.push_back(parse_action(token.get<std::string>()).or_throw());
  return why;
}

Evaluation evaluation_from(Position position, const Json& value, const Json& proof, const Json& line) {
  Evaluation evaluation{.value = value.get<double>()};
  if (!proof.is_null()) evaluation.verdict = choice_from<Proven>(proof.at("result"), kVerdictNames);
  for (const Json& text : line) {
    const std::vector<Action> turn = parse_turn(position, text.get<std::string>()).or_throw();
    evaluation.line.insert(evaluation.line.end(), turn.begin(), turn.end());
    position = after_all(position, turn);
  }
  if (evaluation.line.empty() || evaluation.value < 0 || evaluation.value > 1)
    throw std::runtime_error("a turn has no line, or an impossible value");
  return evaluation;
}

}  // namespace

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
  object["noise"] = turn.noise;
  object["mark"] = to_string(turn.mark);
  object["book"] = turn.is_book;
  object["phase"] = to_string(game_phase_of(turn.turn.before));
  object["accuracy"] = turn.is_book ? Json() : Json(accuracy_of(turn));
  object["reason"] = kReasonNames[static_cast<std::size_t>(turn.why.reason)];
  object["reason_count"] = turn.why.count;
  Json& evidence = object["evidence"] = Json::array();
  for (const Action action : turn.why.evidence) evidence.push_back(to_string(action));
  object["explanation"] = explanation_of(turn);
  object["proof"] = proof_json(turn.best);
  object["played_line"] = line_of(turn, turn.played);
  object["played_proof"] = proof_json(turn.played);
  return object;
}

Json review_json(const Record& record, const Review& review) {
  const std::size_t first_number = first_turn_number(record.game);
  Json object;
  object["version"] = kReviewJsonVersion;
  object["engine"] = review.engine;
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
  for (const Side side : kSides) {
    if (review.grades) object["grades"][to_lower(side_name(side))] = (*review.grades)[side];
  }
  for (const TurnReview& turn : review.candidates)
    object["candidates"].push_back(turn_json(turn, first_number));
  return object;
}

Json habits_json(const Habits& habits) {
  Json object = {{"version", kReviewJsonVersion},
                 {"player", habits.is_of_one_player ? Json(habits.players.at(0).name) : Json()},
                 {"accuracy", accuracy_json(habits.tally.accuracy())},
                 {"players", Json::array()},
                 {"phases", Json::object()},
                 {"history", Json::array()}};
  object = with_level(std::move(object), habits.is_of_one_player ? habits.players.at(0).level : std::nullopt);
  for (const Habits::Player& player : habits.players)
    object["players"].push_back(with_level(player_json(player), player.level));
  for (const GamePhase phase : kGamePhases)
    object["phases"][std::string(to_string(phase))] = with_tally(Json::object(), habits.in_phase(phase));
  for (const Habits::Appearance& each : habits.history)
    object["history"].push_back(with_level(appearance_json(habits, each), each.level));
  return object;
}

// Thousands of reviews as one JSON value would take gigabytes.
void write_habits_json(std::ostream& output, const Habits& habits) {
  Json object = habits_json(habits);
  Json& worst = object["worst"] = Json::array();
  for (const GameTurn& bad : habits.worst) {
    worst.push_back(turn_json(bad.review(), bad.number()));
    worst.back()["game"] = habits.index_of(bad.game);
  }
  std::string summary = json_text(object);
  summary.pop_back();
  output << summary << R"(,"games":[)";
  for (const ReviewedGame& game : habits.games)
    output << (habits.index_of(&game) == 0 ? "" : ",") << json_text(review_json(game.record, game.review));
  output << "]}\n";
}

std::string json_text(const Json& value) {
  return escape_controls(value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

Result<Review> review_from_json(const Game& game, const Json& object) try {
  if (object.at("version") != kReviewJsonVersion) return Error{"it has another version"};
  const std::vector<Turn> turns = turns_of(game);
  if (object.at("turns").size() != turns.size()) return Error{"it is of another game"};
  Review review{.engine = object.value("engine", ""), .grades = grades_from_json(object)};
  for (const Turn& turn : turns)
    review.turns.push_back(turn_from_json(turn, object.at("turns").at(review.turns.size())));
  return review;
} catch (const Json::exception&) {
  return Error{"it is not a review"};
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

std::optional<PerSide<Grades>> grades_from_json(const Json& review) {
  // Far more than a game has moves, and too few for the sums of a library to overflow.
  constexpr int kMostOfAGrade = 1000;
  if (!review.contains("grades")) return std::nullopt;
  PerSide<Grades> grades{};
  for (const Side side : kSides) {
    grades[side] = review.at("grades").at(to_lower(side_name(side))).get<Grades>();
    if (std::ranges::min(grades[side]) < 0 || std::ranges::max(grades[side]) > kMostOfAGrade)
      throw std::runtime_error("it has an impossible count of moves");
  }
  return grades;
}

Mark mark_from_json(const Json& name) { return choice_from<Mark>(name, kMarkNames); }

TurnReview turn_from_json(const Turn& turn, const Json& object) {
  if (object.at("played") != to_long_form(turn)) throw std::runtime_error("it is of another game");
  return {
      .turn = turn,
      .best = evaluation_from(turn.before, object.at("best_value"), object.at("proof"), object.at("line")),
      .played = evaluation_from(turn.before, object.at("played_value"), object.at("played_proof"),
                                object.at("played_line")),
      .noise = object.value("noise", 0.0),
      .mark = mark_from_json(object.at("mark")),
      .why = why_from(object),
      .is_book = object.at("book").get<bool>()};
}

}  // namespace ringside
