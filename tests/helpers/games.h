// Positions and games for tests.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/rules/game.h"

namespace ringside::test {

// A whole game of uniformly random actions.
Game random_game(std::uint64_t seed, Rules rules = {});

// Every position of `games` random games, the finished ones too.
std::vector<Position> random_positions(int games, Rules rules = {});

// By trying everything: whether `side` wins within `actions`, whatever the other does.
bool wins_within(const Position& position, Side side, int actions);

// These throw on bad text.
Position position_of(std::string_view text, Rules rules = {});
Position position_after(std::string_view tokens, const Position& start = Position());

}  // namespace ringside::test
