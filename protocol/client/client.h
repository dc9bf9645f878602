// A player as a referee sees it, whichever protocol it speaks.
#pragma once

#include <utility>

#include "engine/rules/game.h"
#include "engine/search/limits.h"
#include "protocol/client/conversation.h"

namespace ringside {

struct ClientSettings {
  CommandLine command;
  std::vector<std::pair<std::string, std::string>> options;  // names and values, in the order to send them
  Milliseconds startup_time{10'000};                         // for each step of getting ready
  Observers observers;
};

// What a player is told of its time or work, and how long the referee will wait.
struct Request {
  Limits limits;
  std::chrono::nanoseconds patience{};
};

struct Answer {
  std::vector<Action> actions;  // one action or a whole turn, which the referee has yet to check
  std::chrono::nanoseconds time{};
  std::string score;  // as in UGI's `info`, like "cp 12" or "mate -3"; empty if the player gave none
  std::optional<int> depth;
};

// Calls may throw Forfeit or Interrupted. After either, call abandon().
class Client {
 public:
  virtual ~Client() = default;

  // Starts the program, if it is not running. May also throw Refusal.
  virtual void begin_game(Variant variant, Side side) = 0;
  // It is this player's turn in `game`, which only grows between calls.
  virtual Answer act(const Game& game, const Request& request) = 0;
  virtual void end_game() = 0;
  // Kills the program. The next game starts it afresh.
  virtual void abandon() = 0;
};

}  // namespace ringside
