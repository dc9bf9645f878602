#include "review/habits.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "records/filter.h"
#include "records/turn_notation.h"

namespace ringside {
namespace {

PlayerResult result_for(Side side, Outcome outcome) {
  if (outcome == Outcome::kNone) return PlayerResult::kUnfinished;
  if (outcome == Outcome::kDraw) return PlayerResult::kDraw;
  return outcome == win_for(side) ? PlayerResult::kWin : PlayerResult::kLoss;
}

bool is_players_side(const Record& record, Side side, std::string_view player) {
  return player.empty() || plays(record, side, player);
}

std::vector<Habits::Appearance> history_of(const std::vector<ReviewedGame>& games, std::string_view player) {
  std::vector<Habits::Appearance> history;
  for (const ReviewedGame& game : games) {
    for (const Side side : kSides) {
      if (!is_players_side(game.record, side, player)) continue;
      history.push_back(
          {&game, side, result_for(side, game.record.outcome()), TurnTally(game.review, side), {}});
    }
  }
  std::ranges::stable_sort(history, {}, [](const Habits::Appearance& each) {
    return std::tie(each.game->record.date, each.game->record.time);
  });
  return history;
}

// Also sets each appearance's trend and level.
std::vector<Habits::Player> players_of(std::vector<Habits::Appearance>& history) {
  std::vector<Habits::Player> players;
  std::map<std::string, std::size_t> indices;
  for (std::size_t index = 0; index < history.size(); ++index) {
    Habits::Appearance& appearance = history[index];
    const auto [known, is_new] = indices.emplace(name_key(appearance.name()), players.size());
    if (is_new) players.push_back({.name = appearance.name()});
    Habits::Player& player = players[known->second];
    ++player.results[static_cast<std::size_t>(appearance.result)];
    player.tally.add(appearance.tally);
    player.appearances.push_back(index);

    if (appearance.tally.turns() == 0) continue;
    TurnTally recent;
    std::size_t counted = 0;
    for (auto each = player.appearances.rbegin();
         each != player.appearances.rend() && counted < Habits::kTrendGames; ++each) {
      recent.add(history[*each].tally);
      if (history[*each].tally.turns() > 0) ++counted;
    }
    appearance.trend = recent.accuracy();
    appearance.level = estimate_level(recent.grades());
    if (appearance.level) player.next_level = static_cast<int>(std::lround(appearance.level->level));
  }
  for (Habits::Player& player : players) player.level = estimate_level(player.tally.grades());
  return players;
}

}  // namespace

std::size_t GameTurn::number() const { return first_turn_number(game->record.game) + index; }

std::vector<GameTurn> marked_turns(const std::vector<ReviewedGame>& games, std::string_view player) {
  std::vector<GameTurn> turns;
  for (const ReviewedGame& game : games) {
    for (std::size_t index = 0; index < game.review.turns.size(); ++index) {
      const TurnReview& turn = game.review.turns[index];
      if (turn.mark != Mark::kNone && is_players_side(game.record, turn.turn.side(), player))
        turns.push_back({&game, index});
    }
  }
  return turns;
}

void sort_worst_first(std::vector<GameTurn>& turns) {
  std::ranges::stable_sort(turns, [](const GameTurn& one, const GameTurn& other) {
    return is_worse(one.review(), other.review());
  });
}

Habits::Habits(const std::vector<ReviewedGame>& reviewed, std::string_view player)
    : games(reviewed), is_of_one_player(!player.empty()), history(history_of(reviewed, player)) {
  players = players_of(history);
  for (const Appearance& appearance : history) {
    tally.add(appearance.tally);
    for (const TurnReview& turn : appearance.game->review.turns) {
      if (turn.turn.side() == appearance.side)
        phases[static_cast<std::size_t>(game_phase_of(turn.turn.before))].add(turn);
    }
  }
  worst = marked_turns(reviewed, player);
  sort_worst_first(worst);
  worst.resize(std::min(worst.size(), kMostWorstTurns));
}

std::string Habits::title() const {
  const std::string count = fmt::format("{} game{}", games.size(), games.size() == 1 ? "" : "s");
  return is_of_one_player && !players.empty() ? fmt::format("{}, in {}", players.front().name, count) : count;
}

}  // namespace ringside
