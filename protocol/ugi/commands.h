// Reading the arguments of UGI commands.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "engine/rules/position.h"
#include "engine/search/limits.h"

namespace ringside::ugi {

// The words of a line after its command. They all point into that one line.
using Words = std::span<const std::string_view>;

struct GoCommand {
  Limits limits;
  std::optional<int> perft_depth;
};

struct SetOptionCommand {
  std::string_view name;
  std::string_view value;
};

Result<GoCommand> parse_go(Words words, const Position& position);
Result<Position> parse_position_command(Words words, Rules rules);
Result<SetOptionCommand> parse_set_option(Words words);

}  // namespace ringside::ugi
