// One game between two clients, under the rules and the clocks.
#pragma once

#include "match/tournament.h"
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

// Called before each request, with the game so far and the clocks of the sides that have one.
using TurnObserver = std::function<void(const StoredGame&, const PerSide<std::optional<Milliseconds>>&)>;

// Leaves the game's slot unset. A player that forfeits is killed. Throws Interrupted, or std::runtime_error
// if a player refuses its options, after which both clients are to be abandoned.
StoredGame play_game(const PerSide<Seat>& seats, const Opening& opening,
                     const std::optional<Adjudication>& adjudication, const TurnObserver& on_turn);

}  // namespace ringside
