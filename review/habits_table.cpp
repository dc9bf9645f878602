#include <fmt/format.h>

#include <algorithm>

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

std::size_t name_width(const Habits& habits) {
  std::size_t width = std::string_view("Opponent").size();
  for (const ReviewedGame& game : habits.games) {
    for (const Side side : kSides) width = std::max(width, escape_controls(game.record.name_of(side)).size());
  }
  return width;
}

std::string player_rows(const Habits& habits, std::size_t width) {
  constexpr std::string_view kRow = "{:<{}}  {:>5}  {:>4}  {:>5}  {:>6}  {:>10}  {}";
  std::string text =
      fmt::format(kRow, "Player", width, "Games", "Wins", "Draws", "Losses", "Unfinished", kTallyHeadings);
  for (const Habits::Player& player : habits.players) {
    const auto [wins, draws, losses, unfinished] = player.results;
    text += fmt::format(kRow, escape_controls(player.name), width, player.appearances.size(), wins, draws,
                        losses, unfinished, tally_columns(player.tally));
  }
  return text;
}

std::string phase_rows(const Habits& habits) {
  constexpr std::string_view kRow = "{:<10}  {:>5}  {}";
  std::string text = fmt::format(kRow, "Phase", "Turns", kTallyHeadings);
  for (const GamePhase phase : kGamePhases) {
    const TurnTally& tally = habits.in_phase(phase);
    text += fmt::format(kRow, to_string(phase), tally.turns(), tally_columns(tally));
  }
  return text;
}

std::string history_rows(const Habits& habits, std::size_t width) {
  const auto player_column = [&](const std::string& name) {
    return habits.is_of_one_player ? "" : fmt::format("{:<{}}  ", escape_controls(name), width);
  };
  constexpr std::string_view kRow = "{:<10}  {}{:<5}  {:<{}}  {:<10}  {:>8}  {:>7}  {}\n";
  std::string text = fmt::format(kRow, "Date", player_column("Player"), "Side", "Opponent", width, "Result",
                                 "Accuracy", fmt::format("Last {}", Habits::kTrendGames), "Game");
  for (const Habits::Appearance& each : habits.history) {
    const std::string& date = each.game->record.date;
    text +=
        fmt::format(kRow, date.empty() ? "-" : date, player_column(each.name()), side_name(each.side),
                    escape_controls(each.opponent_name()), width, to_string(each.result),
                    accuracy_text(each.tally.accuracy()), accuracy_text(each.trend), place_of(*each.game));
  }
  return text;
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
  const std::size_t width = name_width(habits);
  return fmt::format("{}\n{}\n{}\n{}", player_rows(habits, width), phase_rows(habits),
                     history_rows(habits, width), worst_rows(habits));
}

}  // namespace ringside
