#include <fmt/format.h>

#include "engine/rules/position_string.h"
#include "records/record_text.h"
#include "review/habits_report.h"
#include "review/table.h"
#include "review/wording.h"

namespace ringside {
namespace {

std::string place_of(const ReviewedGame& game) {
  return fmt::format("{} --game {}", escape_controls(game.source), game.number);
}

std::string player_rows(const Habits& habits) {
  TextTable table(with_tally_headings({"Player", "Games", "Wins", "Draws", "Losses", "Unfinished"}), "lr");
  for (const Habits::Player& player : habits.players) {
    TextTable::Row row{escape_controls(player.name), std::to_string(player.appearances.size())};
    for (const int count : player.results) row.push_back(std::to_string(count));
    table.add(with_tally_cells(std::move(row), player.tally));
  }
  return table.text();
}

std::string phase_rows(const Habits& habits) {
  TextTable table(with_tally_headings({"Phase", "Turns"}), "lr");
  for (const GamePhase phase : kGamePhases) {
    const TurnTally& tally = habits.in_phase(phase);
    table.add(with_tally_cells({std::string(to_string(phase)), std::to_string(tally.turns())}, tally));
  }
  return table.text();
}

std::string history_rows(const Habits& habits) {
  const auto shown = [&](TextTable::Row row) {
    if (habits.is_of_one_player) row.erase(row.begin() + 1);
    return row;
  };
  TextTable table(shown({"Date", "Player", "Side", "Opponent", "Result", "Accuracy",
                         fmt::format("Last {}", Habits::kTrendGames), "Game"}),
                  habits.is_of_one_player ? "llllrrl" : "lllllrrl");
  for (const Habits::Appearance& each : habits.history) {
    const std::string& date = each.game->record.date;
    table.add(
        shown({date.empty() ? "-" : date, escape_controls(each.name()), std::string(side_name(each.side)),
               escape_controls(each.opponent_name()), std::string(to_string(each.result)),
               accuracy_text(each.tally.accuracy()), accuracy_text(each.trend), place_of(*each.game)}));
  }
  return table.text();
}

std::string worst_rows(const Habits& habits) {
  std::string text = habits.worst.empty() ? "No turn has a mark.\n" : "The worst positions\n";
  for (const Habits::BadTurn& bad : habits.worst) {
    const Turn& turn = bad.turn->turn;
    text += fmt::format("\n{}, turn {}, {}\n  {}\n{}", place_of(*bad.game), bad.number,
                        escape_controls(bad.game->record.name_of(turn.side())), to_string(turn.before),
                        turn_notes(*bad.turn));
  }
  return text;
}

}  // namespace

std::string habits_table(const Habits& habits) {
  return fmt::format("{}\n{}\n{}\n{}", player_rows(habits), phase_rows(habits), history_rows(habits),
                     worst_rows(habits));
}

}  // namespace ringside
