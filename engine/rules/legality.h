// Checking actions that come from outside, and saying what is wrong with them.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/rules/position.h"

namespace ringside {

// What the position asks for: "White must place a ring", or "the game is over".
std::string describe_duty(const Position& position);

// The error is like "e5-e9 is illegal: the ring on e7 is in the way".
Status check_legal(const Position& position, Action action);

Result<Action> parse_legal_action(const Position& position, std::string_view token);

// The position after all of the tokens. The error counts which of them is at fault.
Result<Position> play_tokens(const Position& start, std::span<const std::string_view> tokens);

}  // namespace ringside
