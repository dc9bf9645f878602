// The board's twelve symmetries: six rotations, each with or without a reflection.
#pragma once

#include "engine/rules/position.h"

namespace ringside {

inline constexpr int kSymmetryCount = 12;

// From 0, the identity, to 11.
enum class Symmetry : std::uint8_t {};

Point transformed(Point point, Symmetry symmetry);
Action transformed(Action action, Symmetry symmetry);
Position transformed(const Position& position, Symmetry symmetry);

// Equal for positions that a symmetry maps onto each other.
Key canonical_key(const Position& position);

}  // namespace ringside
