// One game between two clients, under the rules and the clocks.
#pragma once

#include "match/player.h"
#include "records/stored_game.h"

namespace ringside {

struct Seat {
  const Player* player = nullptr;
  Client* client = nullptr;
};

struct Opening {
  Game game;
  // A bot that cannot be given a position would meet the same play in every game. So its opponent's first
  // ring is drawn by lot.
  std::optional<Side> drawn_side;
  std::uint64_t lot = 0;
};

// Leaves the game's slot unset. A player that forfeits is killed. Throws Interrupted, or std::runtime_error
// if a player refuses its options, after which both clients are to be abandoned.
StoredGame play_game(const PerSide<Seat>& seats, const Opening& opening);

}  // namespace ringside
