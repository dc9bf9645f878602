// The board's twelve symmetries: six rotations, each with or without a reflection.
#pragma once

#include "engine/rules/position.h"

namespace ringside {

inline constexpr int kSymmetryCount = 12;

// From 0, the identity, to 11.
enum class Symmetry : std::uint8_t {};

// The rotations come first, in order, and a reflection undoes itself.
constexpr Symmetry inverse_of(Symmetry symmetry) {
  constexpr int kRotations = kSymmetryCount / 2;
  const int index = static_cast<int>(symmetry);
  return index < kRotations ? static_cast<Symmetry>((kRotations - index) % kRotations) : symmetry;
}

Point transformed(Point point, Symmetry symmetry);
Action transformed(Action action, Symmetry symmetry);
Position transformed(const Position& position, Symmetry symmetry);

// Equal for positions that a symmetry maps onto each other.
Key canonical_key(const Position& position);

}  // namespace ringside
