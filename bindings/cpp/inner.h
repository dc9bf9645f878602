// Between the installed interface and the engine's own types.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "bindings/cpp/ringside.h"
#include "engine/rules/position.h"
#include "engine/support/random.h"

namespace ringside::api {

template <typename T>
T checked(Result<T> result) {
  if (!result) throw Error(result.error().message);
  return std::move(*result);
}

const ringside::Position& inner(const Position& position);
Position outer(const ringside::Position& position);

// The public enumerations list their values in the engine's order.
constexpr ringside::Side inner(Side side) { return static_cast<ringside::Side>(side); }
constexpr Side outer(ringside::Side side) { return static_cast<Side>(side); }
constexpr ringside::Outcome inner(Outcome outcome) { return static_cast<ringside::Outcome>(outcome); }
constexpr Outcome outer(ringside::Outcome outcome) { return static_cast<Outcome>(outcome); }

std::vector<std::string> tokens_of(std::span<const Action> actions);

// Actions as indices and positions as planes. ringside.h describes both, and they never change.

// -1 for no action.
int index_of_action(Action action);
Result<Action> action_at(std::int64_t index);
Result<Action> legal_action_at(const ringside::Position& position, std::int64_t index);

// Fills entry `entry` of each array that is not null.
void encode(const ringside::Position& position, std::uint8_t* observations, bool* masks,
            std::size_t entry = 0);

// The generator for one call, after which a caller's seed moves on. A seed of 0 stays, and is fresh each
// time, so that no state is left for forked processes to share.
inline Random next_random(std::uint64_t& seed) {
  if (seed == 0) return Random(fresh_seed());
  return Random(std::exchange(seed, Random(~seed).next() | 1));
}

}  // namespace ringside::api
