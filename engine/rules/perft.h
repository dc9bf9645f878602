// Counting every sequence of actions of a given length: the test and the yardstick of a move generator.
#pragma once

#include <atomic>
#include <cstdint>

#include "engine/rules/position.h"

namespace ringside {

inline constexpr int kMaxPerftDepth = 64;

// Once `cancel` is set the count returns soon, and is too low.
std::uint64_t perft(const Position& position, int depth, const std::atomic<bool>* cancel = nullptr);

}  // namespace ringside
