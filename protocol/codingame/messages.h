// What CodinGame's referee and its bots say to each other.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/position.h"
#include "engine/search/limits.h"

namespace ringside {

inline constexpr Milliseconds kCodinGameGreetingTime{1000};
inline constexpr Milliseconds kCodinGameTurnTime{100};
inline constexpr std::string_view kSteal = "STEAL";

// A column's cells, for a bot that plays `side`: "..R.s".
std::string codingame_column(const Position& position, int column, Side side);
// Puts them on `setup`.
Status read_codingame_column(std::string_view cells, int column, Side side, Setup& setup);

// Every whole turn that the actor has.
std::vector<std::vector<Action>> legal_turns(const Position& position);

// A bot's answer without its message, its spaces and a last semicolon.
std::string bare_turn(std::string_view answer);
// The actions in a turn in the long form, whether they are legal or not.
Result<std::vector<Action>> actions_in(std::string_view turn);

}  // namespace ringside
