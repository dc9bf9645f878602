#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/game_selection.h"
#include "platform/text.h"
#include "records/record_text.h"

namespace ringside::cli {
namespace {

using Row = std::vector<std::string>;

// Columns are fitted to this many rows at a time, so that any number of games take the same memory.
constexpr std::size_t kRowsAtOnce = 1000;
constexpr std::size_t kWidestColumn = 60;

class Table {
 public:
  explicit Table(const Row& heading) : rows_{heading}, widths_(heading.size()) {}

  void add(Row row) {
    rows_.push_back(std::move(row));
    if (rows_.size() == kRowsAtOnce) print();
  }

  void print() {
    for (const Row& row : rows_) {
      for (std::size_t column = 0; column < row.size(); ++column)
        widths_[column] = std::max(widths_[column], std::min(width_of(row[column]), kWidestColumn));
    }
    for (const Row& row : rows_) {
      std::string line;
      for (std::size_t column = 0; column < row.size(); ++column)
        line += fmt::format("{:<{}}  ", row[column], widths_[column]);
      std::cout << trim(line) << '\n';
    }
    rows_.clear();
  }

 private:
  // On a terminal, as fmt reckons it: what padding to the size in bytes leaves over.
  static std::size_t width_of(const std::string& text) {
    return 2 * text.size() - fmt::formatted_size("{:<{}}", text, text.size());
  }

  std::vector<Row> rows_;
  std::vector<std::size_t> widths_;
};

std::string cell(std::string_view text) { return text.empty() ? "-" : escape_controls(text); }

void print_table(GameInput& games) {
  const bool has_several_sources = games.sources().size() > 1;
  Row heading = {"game", "white", "black", "result", "ending", "rings", "turns", "date"};
  if (has_several_sources) heading.emplace_back("source");
  Table table(heading);
  bool has_rows = false;
  for (auto game = games.next(); game && std::cout; game = games.next()) {
    const Record& record = game->record;
    const Position& last = record.game.position();
    Row row = {std::to_string(game->number),
               cell(record.names[Side::kWhite]),
               cell(record.names[Side::kBlack]),
               std::string(result_text(record.outcome())),
               cell(record.termination()),
               fmt::format("{}:{}", last.score(Side::kWhite), last.score(Side::kBlack)),
               std::to_string(turns_of(record.game).size()),
               cell(record.date)};
    if (has_several_sources) row.push_back(cell(game->source));
    table.add(std::move(row));
    has_rows = true;
  }
  if (has_rows) table.print();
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
          {"date", or_null(record.date)}};
}

void print_json(GameInput& games) {
  std::cout << "{\"games\": [";
  const char* separator = "\n";
  for (auto game = games.next(); game && std::cout; game = games.next()) {
    std::cout << separator << json_of(*game).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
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
