// The operands and flags with which a command chooses games, so that all commands choose them alike.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli/flags.h"
#include "cli/game_input.h"

namespace ringside::cli {

class GameSelection {
 public:
  // The operands, and --player, --result, --ending, --game and --variant.
  void add_flags(Flags& flags);

  // The rest are for after the flags are parsed. This one throws UsageError.
  GameInput open() const;
  const std::vector<std::string>& operands() const { return operands_; }
  // Empty if none was named.
  const std::string& player() const { return player_; }

 private:
  std::vector<std::string> operands_;
  std::string player_;
  std::string results_;
  std::string endings_;
  std::uint64_t game_ = 0;
  std::string variant_ = "standard";
};

}  // namespace ringside::cli
