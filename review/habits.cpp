#include "review/habits.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "platform/text.h"
#include "records/filter.h"
#include "records/turn_notation.h"

namespace ringside {
namespace {

PlayerResult result_for(Side side, Outcome outcome) {
  if (outcome == Outcome::kNone) return PlayerResult::kUnfinished;
  if (outcome == Outcome::kDraw) return PlayerResult::kDraw;
  return outcome == win_for(side) ? PlayerResult::kWin : PlayerResult::kLoss;
}

std::vector<Habits::Appearance> history_of(const std::vector<ReviewedGame>& games, std::string_view player) {
  std::vector<Habits::Appearance> history;
  for (const ReviewedGame& game : games) {
    for (const Side side : kSides) {
      if (!player.empty() && side_of_player(game.record, player) != side) continue;
      history.push_back(
          {&game, side, result_for(side, game.record.outcome()), TurnTally(game.review, side), {}});
    }
  }
  std::ranges::stable_sort(history, {}, [](const Habits::Appearance& each) -> const std::string& {
    return each.game->record.date;
  });
  return history;
}

// Also sets each appearance's trend.
std::vector<Habits::Player> players_of(std::vector<Habits::Appearance>& history) {
  std::vector<Habits::Player> players;
  std::map<std::string, std::size_t> indices;
  for (std::size_t index = 0; index < history.size(); ++index) {
    Habits::Appearance& appearance = history[index];
    const auto [known, is_new] = indices.emplace(to_lower(trim(appearance.name())), players.size());
    if (is_new) players.push_back({.name = appearance.name()});
    Habits::Player& player = players[known->second];
    ++player.results[static_cast<std::size_t>(appearance.result)];
    player.tally.add(appearance.tally);
    player.appearances.push_back(index);

    TurnTally recent;
    const std::size_t count = std::min(Habits::kTrendGames, player.appearances.size());
    for (const std::size_t each : std::span(player.appearances).last(count)) recent.add(history[each].tally);
    appearance.trend = recent.accuracy();
  }
  return players;
}

}  // namespace

Habits::Habits(const std::vector<ReviewedGame>& reviewed, std::string_view player)
    : games(reviewed), is_of_one_player(!player.empty()), history(history_of(reviewed, player)) {
  players = players_of(history);
  for (const Appearance& appearance : history) {
    tally.add(appearance.tally);
    const std::vector<TurnReview>& turns = appearance.game->review.turns;
    for (std::size_t index = 0; index < turns.size(); ++index) {
      const TurnReview& turn = turns[index];
      if (turn.turn.side() != appearance.side) continue;
      phases[static_cast<std::size_t>(game_phase_of(turn.turn.before))].add(turn);
      if (turn.mark != Mark::kNone)
        worst.push_back({appearance.game, &turn, first_turn_number(appearance.game->record.game) + index});
    }
  }
  std::ranges::stable_sort(
      worst, [](const BadTurn& one, const BadTurn& other) { return is_worse(*one.turn, *other.turn); });
  worst.resize(std::min(worst.size(), kMostWorstTurns));
}

std::string Habits::title() const {
  const std::string count = fmt::format("{} game{}", games.size(), games.size() == 1 ? "" : "s");
  return is_of_one_player && !players.empty() ? fmt::format("{}, in {}", players.front().name, count) : count;
}

}  // namespace ringside
