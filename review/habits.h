// What many reviewed games say of a player, or of everyone who played in them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "review/batch.h"
#include "review/level.h"
#include "review/tally.h"

namespace ringside {

// One turn of a game, which must outlive it.
struct GameTurn {
  const ReviewedGame* game = nullptr;
  std::size_t index = 0;

  const TurnReview& review() const { return game->review.turns[index]; }
  std::size_t number() const;
};

// The player's turns that have a mark, in the order of play. With no name, both sides'.
std::vector<GameTurn> marked_turns(const std::vector<ReviewedGame>& games, std::string_view player);
void sort_worst_first(std::vector<GameTurn>& turns);

enum class PlayerResult : std::uint8_t { kWin, kDraw, kLoss, kUnfinished };
inline constexpr std::array<std::string_view, 4> kPlayerResultNames = {"win", "draw", "loss", "unfinished"};
constexpr std::string_view to_string(PlayerResult result) {
  return kPlayerResultNames[static_cast<std::size_t>(result)];
}

// The games must outlive it.
struct Habits {
  static constexpr std::size_t kTrendGames = 10;
  static constexpr std::size_t kMostWorstTurns = 12;

  // One side of one game.
  struct Appearance {
    const ReviewedGame* game = nullptr;
    Side side = Side::kWhite;
    PlayerResult result = PlayerResult::kUnfinished;
    TurnTally tally;
    std::optional<double> trend;         // the accuracy over this player's last kTrendGames reviewed games
    std::optional<LevelEstimate> level;  // over the same games

    std::string name() const { return game->record.name_of(side); }
    std::string opponent_name() const { return game->record.name_of(opponent(side)); }
  };

  struct Player {
    std::string name;
    std::array<int, kPlayerResultNames.size()> results{};
    TurnTally tally;
    std::vector<std::size_t> appearances;  // indices into `history`
    std::optional<LevelEstimate> level;
    std::optional<int> next_level;  // to play against: the nearest to that of the latest games
  };

  // Every side that `player` has counts, and with no name every side. A game with an empty review counts in
  // the results alone.
  Habits(const std::vector<ReviewedGame>& reviewed, std::string_view player);

  // From 0.
  std::size_t index_of(const ReviewedGame* game) const {
    return static_cast<std::size_t>(game - games.data());
  }
  const TurnTally& in_phase(GamePhase phase) const { return phases[static_cast<std::size_t>(phase)]; }
  // "alice, in 12 games" or "12 games"
  std::string title() const;

  const std::vector<ReviewedGame>& games;
  bool is_of_one_player;
  std::vector<Player> players;      // in the order of their first games
  std::vector<Appearance> history;  // by date and time; games with none come first, in the order given
  TurnTally tally;
  std::array<TurnTally, kGamePhases.size()> phases;
  std::vector<GameTurn> worst;  // marked turns, from the worst on
};

}  // namespace ringside
