// Actions as indices and positions as planes. ringside.h describes both, and they never change.
#pragma once

#include <cstdint>

#include "engine/rules/position.h"

namespace ringside::api {

// -1 for no action.
int index_of_action(Action action);
Result<Action> action_at(std::int64_t index);
Result<Action> legal_action_at(const ringside::Position& position, std::int64_t index);

// Fills entry `entry` of each array that is not null.
void encode(const ringside::Position& position, std::uint8_t* observations, bool* masks,
            std::size_t entry = 0);

}  // namespace ringside::api
