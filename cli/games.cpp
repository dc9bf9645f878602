// Listing games, and exploring a position in them.

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/console.h"
#include "cli/game_selection.h"
#include "engine/rules/position_string.h"
#include "platform/text.h"
#include "records/placements.h"
#include "records/record_text.h"
#include "report/table.h"

namespace ringside::cli {
namespace {

// Columns are fitted to this many rows at a time, so that any number of games take the same memory.
constexpr std::size_t kRowsAtOnce = 1000;

std::string cell(std::string_view text) { return text.empty() ? "-" : escape_controls(text); }

// One in an unknown form is shown as it was written.
std::string date_cell(const Record& record) {
  return cell(record.date.empty() ? record.date_text : record.date);
}

void print_table(GameInput& games) {
  const bool has_several_sources = games.sources().size() > 1;
  TextTable::Row heading = {"game", "white", "black", "result", "ending", "rings", "turns", "date"};
  if (has_several_sources) heading.emplace_back("source");
  TextTable table(heading, "l");
  bool has_rows = false;
  for (auto game = games.next(); game && std::cout; game = games.next()) {
    const Record& record = game->record;
    const Position& last = record.game.position();
    TextTable::Row row = {std::to_string(game->number),
                          cell(record.names[Side::kWhite]),
                          cell(record.names[Side::kBlack]),
                          std::string(result_text(record.outcome())),
                          cell(record.termination()),
                          fmt::format("{}:{}", last.score(Side::kWhite), last.score(Side::kBlack)),
                          std::to_string(turns_of(record.game).size()),
                          date_cell(record)};
    if (has_several_sources) row.push_back(cell(game->source));
    table.add(std::move(row));
    if (table.size() == kRowsAtOnce) std::cout << table.take_text();
    has_rows = true;
  }
  if (has_rows) std::cout << table.take_text();
}

nlohmann::ordered_json json_of(const FoundGame& game) {
  using Json = nlohmann::ordered_json;
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  const Record& record = game.record;
  const Position& last = record.game.position();
  return {{"source", game.source},
          {"game", game.number},
          {"white", or_null(record.names[Side::kWhite])},
          {"black", or_null(record.names[Side::kBlack])},
          {"result", result_text(record.outcome())},
          {"ending", or_null(record.termination())},
          {"rings", {{"white", last.score(Side::kWhite)}, {"black", last.score(Side::kBlack)}}},
          {"turns", turns_of(record.game).size()},
          {"variant", to_string(last.rules().variant)},
          {"date", or_null(record.date)},
          {"date_text", or_null(record.date_text)},
          {"time", or_null(record.time)}};
}

std::string dumped(const nlohmann::ordered_json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void print_json(GameInput& games) {
  std::cout << "{\"games\": [";
  const char* separator = "\n";
  for (auto game = games.next(); game && std::cout; game = games.next()) {
    print(separator + dumped(json_of(*game)));
    separator = ",\n";
  }
  std::cout << "\n]}\n";
}

struct Exploration {
  Position position;
  Explorer explorer{position};
  std::vector<std::pair<FoundGame, PositionMatcher::Match>> listed;
  bool shows_points = false;
};

nlohmann::ordered_json json_of(const ResultCounts& results) {
  return {
      {"games", results.games}, {"wins", results.wins}, {"draws", results.draws}, {"losses", results.losses}};
}

std::string exploration_json(const Exploration& found) {
  using Json = nlohmann::ordered_json;
  Json json = {{"position", to_string(found.position)},
               {"side", to_lower(side_name(found.position.actor()))}};
  json.update(json_of(found.explorer.total()));
  json["actions"] = Json::array();
  json["list"] = Json::array();
  for (const auto& [action, results] : found.explorer.actions())
    json["actions"].emplace_back(Json{{"action", to_string(action)}}).update(json_of(results));
  for (const auto& [game, match] : found.listed) {
    json["list"]
        .emplace_back(json_of(game))
        .update({{"actions_before", match.actions_before},
                 {"continuation", to_string(PositionMatcher::continuation(game.record.game, match))}});
  }
  if (!found.shows_points) return dumped(json) + '\n';
  for (const PointStatistics& kind : shipped_point_statistics()) {
    for (const Point point : kind.points)
      json["points"][to_string(point)] = {{"share", kind.share}, {"first_ring", json_of(kind.first_ring)}};
  }
  return dumped(json) + '\n';
}

std::string score_text(const ResultCounts& results) {
  const std::optional<double> score = results.score();
  return score ? fmt::format("{:.0f}%", 100 * *score) : "-";
}

std::string points_text() {
  TextTable table({"point", "alike", "chosen", "as the first ring"}, "lr");
  for (const PointStatistics& kind : shipped_point_statistics()) {
    table.add({to_string(kind.points.front()), std::to_string(kind.points.size()),
               fmt::format("{:.0f}%", 100 * kind.share),
               fmt::format("{} ± {:2.0f}", score_text(kind.first_ring), 100 * margin_of(kind.first_ring))});
  }
  return "\nWhere Ringside puts its rings, by the share of its games:\n" + table.text() +
         placement_summary() + '\n';
}

std::string exploration_text(const Exploration& found) {
  const std::uint64_t total = found.explorer.total().games;
  std::string text = total == 0 ? "No game reaches this position.\n"
                                : fmt::format("{} {} this position. Results are for {}.\n", total,
                                              total == 1 ? "game reaches" : "games reach",
                                              side_name(found.position.actor()));
  TextTable actions({"action", "games", "wins", "draws", "losses", "score"}, "lr");
  for (const auto& [action, results] : found.explorer.actions()) {
    actions.add({to_string(action), std::to_string(results.games), std::to_string(results.wins),
                 std::to_string(results.draws), std::to_string(results.losses), score_text(results)});
  }
  if (actions.size() > 0) text += actions.text();
  if (found.shows_points && found.position.rings_placed() < kRingsByLot)
    text += "In these games each side's first ring was drawn by lot.\n";
  constexpr std::size_t kActionsShown = 3;
  TextTable games({"goes on", "white", "black", "result", "date", "game", "source"}, "l");
  for (const auto& [game, match] : found.listed) {
    const Record& record = game.record;
    std::vector<Action> line = PositionMatcher::continuation(record.game, match);
    line.resize(std::min(line.size(), kActionsShown));
    games.add({cell(to_string(line)), cell(record.names[Side::kWhite]), cell(record.names[Side::kBlack]),
               std::string(result_text(record.outcome())), date_cell(record), std::to_string(game.number),
               game.source});
  }
  if (games.size() > 0) text += '\n' + games.text();
  if (games.size() > 0 && games.size() < total)
    text += fmt::format("and {} more; --list N shows them\n", total - games.size());
  return found.shows_points ? text + points_text() : text;
}

}  // namespace

int run_explore(const Arguments& arguments) {
  constexpr std::int64_t kMostListed = 10'000;
  GameSelection selection;
  std::size_t most_listed = 10;
  bool as_json = false;
  Flags flags(
      "explore [FILE|DIR...] [--moves \"A...\" | --position P] [options]",
      "Lists the actions that were played from a position, with their results, and the games. Turned and\n"
      "mirrored games, and other orders of play, count as the same position. With no file or folder, it\n"
      "shows where Ringside puts its rings in its own games.");
  selection.add_position_flags(flags);
  selection.add_flags(flags);
  flags.integer("list N", most_listed, 0, kMostListed, "how many of the games to list");
  flags.toggle("json", as_json, "print JSON and not tables");
  if (!flags.parse(arguments)) return kExitDone;

  Exploration found{selection.position()};
  int status = kExitDone;
  if (selection.operands().empty()) {
    if (selection.has_filter() || flags.given("game"))
      throw UsageError("filters need a file or a folder of games");
    for (const Record& record : shipped_games()) found.explorer.add(record.game, record.outcome());
    found.shows_points = found.position.phase() == Phase::kPlace;
  } else {
    selection.skip_notes();
    GameInput games = selection.open();
    while (std::optional<FoundGame> game = games.next()) {
      const auto match = found.explorer.add(game->record.game, game->record.outcome());
      if (match && found.listed.size() < most_listed) found.listed.emplace_back(std::move(*game), *match);
    }
    status = games.status();
  }
  if (status == kExitDone || found.explorer.total().games > 0)
    print(as_json ? exploration_json(found) : exploration_text(found));
  return status;
}

int run_games(const Arguments& arguments) {
  GameSelection selection;
  bool as_json = false;
  Flags flags(
      "games FILE|DIR... [options]",
      "Lists the games in records and tournaments, with the number that --game takes. It reads what\n"
      "'ringside convert' reads. A bad game is reported, the rest are listed, and the exit status is 1.");
  selection.add_flags(flags);
  selection.add_position_flags(flags);
  flags.toggle("json", as_json, "print JSON and not a table");
  if (!flags.parse(arguments)) return kExitDone;

  selection.skip_notes();
  GameInput games = selection.open();
  as_json ? print_json(games) : print_table(games);
  return games.status();
}

}  // namespace ringside::cli
