// One entrant of a tournament: its program, its protocol, and the time or work that it is allowed.
#pragma once

#include <memory>

#include "protocol/client/description.h"
#include "protocol/client/keys.h"

namespace ringside {

// At most one of the clock, move_time, nodes and depth is set.
struct TimeControl {
  std::optional<Milliseconds> clock;
  Milliseconds increment{0};
  std::optional<Milliseconds> move_time;
  std::optional<std::uint64_t> nodes;
  std::optional<int> depth;
  Milliseconds margin{100};      // by which it may overstep a clock or move_time
  Milliseconds timeout{60'000};  // for an action under nodes or depth

  bool is_set() const { return clock || move_time || nodes || depth; }
};

struct Player : EngineDescription {
  Keys keys;  // all that the rest follows from
  TimeControl time;
  bool restarts = false;  // for each game

  bool takes_positions() const { return protocol == Protocol::kUgi; }
};

// A player may lack a time control; a tournament checks that.
Result<Player> parse_player(const Keys& keys);

// Refuses words that could be no player's, whatever others are added.
Status check_player_keys(const std::vector<std::string>& words);

// `own`, after those of `shared` that it does not override.
Keys merge_keys(const Keys& own, const Keys& shared);

// One player for each group of words. Its own keys override the `shared` ones, and players that are not named
// get distinct names after their programs.
Result<std::vector<Player>> parse_players(const std::vector<std::vector<std::string>>& groups,
                                          const std::vector<std::string>& shared);

std::unique_ptr<Client> make_client(const Player& player, Observers observers);

}  // namespace ringside
