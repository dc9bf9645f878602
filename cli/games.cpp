#include <fmt/format.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/console.h"
#include "cli/game_selection.h"
#include "platform/text.h"
#include "records/record_text.h"
#include "report/table.h"

namespace ringside::cli {
namespace {

// Columns are fitted to this many rows at a time, so that any number of games take the same memory.
constexpr std::size_t kRowsAtOnce = 1000;

std::string cell(std::string_view text) { return text.empty() ? "-" : escape_controls(text); }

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
                          cell(record.date)};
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
          {"time", or_null(record.time)}};
}

void print_json(GameInput& games) {
  std::cout << "{\"games\": [";
  const char* separator = "\n";
  for (auto game = games.next(); game && std::cout; game = games.next()) {
    print(separator + json_of(*game).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    separator = ",\n";
  }
  std::cout << "\n]}\n";
}

}  // namespace

int run_games(const Arguments& arguments) {
  GameSelection selection;
  bool as_json = false;
  Flags flags(
      "games FILE|DIR... [options]",
      "Lists the games in records and tournaments, with the number that --game takes. It reads what\n"
      "'ringside convert' reads. A bad game is reported, the rest are listed, and the exit status is 1.");
  selection.add_flags(flags);
  flags.toggle("json", as_json, "print JSON and not a table");
  if (!flags.parse(arguments)) return kExitDone;

  GameInput games = selection.open();
  as_json ? print_json(games) : print_table(games);
  return games.status();
}

}  // namespace ringside::cli
