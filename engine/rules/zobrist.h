// The random numbers that a position's key is made of.
#pragma once

#include <array>
#include <cstdint>

#include "engine/rules/board.h"
#include "engine/rules/rules.h"

namespace ringside {

using Key = std::uint64_t;

struct Zobrist {
  std::array<std::array<Key, kPointCount>, kPieceKinds> pieces{};
  // The flips of all lower slots, XORed together: two entries give the change for any run of markers.
  std::array<Key, kSlotCount> flips_before{};
  PerSide<std::array<Key, 4>> score;
  PerSide<Key> ring_owed;
  Key black_moves_next = 0;
  std::array<Key, 2> variant{};
  std::array<Key, 3> referee{};

  constexpr Key piece(Piece kind, Point point) const {
    return pieces[static_cast<int>(kind)][index_of(point)];
  }
};

extern const Zobrist kZobrist;

}  // namespace ringside
