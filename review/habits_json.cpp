#include <nlohmann/json.hpp>
#include <ostream>

#include "platform/text.h"
#include "review/habits_report.h"
#include "review/json.h"
#include "review/wording.h"

namespace ringside {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kHabitsVersion = 1;

Json with_tally(Json object, const TurnTally& tally) {
  object["turns"] = tally.turns();
  object["accuracy"] = accuracy_json(tally.accuracy());
  for (const Mark mark : kMarks) object["marks"][std::string(to_string(mark))] = tally.count(mark);
  return object;
}

Json player_json(const Habits::Player& player) {
  const auto [wins, draws, losses, unfinished] = player.results;
  return with_tally({{"name", player.name},
                     {"games", player.appearances.size()},
                     {"wins", wins},
                     {"draws", draws},
                     {"losses", losses},
                     {"unfinished", unfinished}},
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

Json summary_json(const Habits& habits) {
  Json object = {{"version", kHabitsVersion},
                 {"player", habits.is_of_one_player ? Json(habits.players.at(0).name) : Json()},
                 {"accuracy", accuracy_json(habits.tally.accuracy())},
                 {"players", Json::array()},
                 {"phases", Json::object()},
                 {"history", Json::array()},
                 {"worst", Json::array()}};
  for (const Habits::Player& player : habits.players) object["players"].push_back(player_json(player));
  for (const GamePhase phase : kGamePhases)
    object["phases"][std::string(to_string(phase))] = with_tally(Json::object(), habits.in_phase(phase));
  for (const Habits::Appearance& each : habits.history)
    object["history"].push_back(appearance_json(habits, each));
  for (const Habits::BadTurn& bad : habits.worst) {
    Json turn = turn_json(*bad.turn, bad.number);
    turn["game"] = habits.index_of(bad.game);
    object["worst"].push_back(std::move(turn));
  }
  return object;
}

}  // namespace

// Thousands of reviews as one JSON value would take gigabytes.
void write_habits_json(std::ostream& output, const Habits& habits) {
  std::string summary = json_text(summary_json(habits));
  summary.pop_back();
  output << summary << R"(,"games":[)";
  for (const ReviewedGame& game : habits.games)
    output << (habits.index_of(&game) == 0 ? "" : ",") << json_text(review_json(game.record, game.review));
  output << "]}\n";
}

}  // namespace ringside
