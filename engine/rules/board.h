// The pieces, and the geometry of moving them. Whose turn it is belongs to Position.
#pragma once

#include <cstdint>

#include "engine/rules/action.h"
#include "engine/rules/side.h"

namespace ringside {

enum class Piece : std::uint8_t { kEmpty, kWhiteMarker, kBlackMarker, kWhiteRing, kBlackRing };

inline constexpr int kPieceKinds = 5;

constexpr Piece marker_of(Side side) { return static_cast<Piece>(1 + static_cast<int>(side)); }
constexpr Piece ring_of(Side side) { return static_cast<Piece>(3 + static_cast<int>(side)); }

// The first slot of every run of five.
inline Bitboard row_starts_in(const Bitboard& markers) {
  const Bitboard twos = markers & (markers >> 1);
  return twos & (twos >> 2) & (markers >> 4) & kLayout.row_starts;
}

// Where one side's rings can go. Rings block each other, so no two reach a slot, and each bit is one move.
struct Reach {
  Bitboard destinations;
  Bitboard crossed;  // runs of markers that a ring comes up to, whether or not it can land behind them
};

class Board {
 public:
  const Bitboard& markers() const { return markers_; }
  Bitboard markers(Side side) const { return black_markers_ ^ markers_.only_if(side == Side::kWhite); }
  std::uint64_t markers_in_lane(Side side, unsigned lane) const {
    return black_markers_.lane(lane) ^ (side == Side::kWhite ? markers_.lane(lane) : 0);
  }
  const Bitboard& rings(Side side) const { return rings_[side]; }
  Bitboard occupied() const { return markers_ | rings_[Side::kWhite] | rings_[Side::kBlack]; }

  Piece at(Point point) const {
    if (contains(markers_, point))
      return marker_of(contains(black_markers_, point) ? Side::kBlack : Side::kWhite);
    for (const Side side : kSides) {
      if (contains(rings_[side], point)) return ring_of(side);
    }
    return Piece::kEmpty;
  }

  // Adding a bit to a run of ones carries to the first zero after it. One addition takes every ring across
  // its empty points, and a second across the markers that it meets there.
  Reach reach_of(const Bitboard& rings) const {
    const Bitboard empty = ~occupied() & kLayout.enterable;
    const Bitboard markers = markers_ & kLayout.enterable;
    const Bitboard after_slide = empty + (rings << 1);
    const Bitboard after_jump = markers + (after_slide & markers);
    return {empty & (~after_slide | after_jump), markers & ~after_jump};
  }
  Reach reach(Side side) const { return reach_of(rings_[side]); }
  Bitboard destinations(Side side) const { return reach(side).destinations; }

  // The move of `side` that ends on one of its destinations.
  Action move_to(Side side, unsigned slot) const {
    const std::uint64_t rings_behind = rings_[side].lane(slot / kLaneBits)
                                       << (kLaneBits - 1 - slot % kLaneBits);
    return Action::move_to_slot(slot, std::countl_zero(rings_behind));
  }

  Bitboard flips(Action move) const {
    return span_between(forward(move.from_slot()), forward(move.to_slot())) & markers_;
  }

  // Rows read the same both ways, so Black's are sought in the forward lanes and White's in the backward
  // ones.
  bool has_any_row() const { return row_starts_in(black_markers_ ^ (markers_ & kLayout.backward)).any(); }
  Bitboard row_starts(Side side) const { return row_starts_in(markers(side)) & ~Bitboard(kLayout.backward); }

  // The point must be empty.
  void put(Point point, Piece piece) {
    const Bitboard mask = mask_of(point);
    if (piece == Piece::kWhiteMarker || piece == Piece::kBlackMarker) markers_ |= mask;
    if (piece == Piece::kBlackMarker) black_markers_ |= mask;
    if (piece == Piece::kWhiteRing) rings_[Side::kWhite] |= mask;
    if (piece == Piece::kBlackRing) rings_[Side::kBlack] |= mask;
  }

  void toggle_ring(Side side, Point point) { rings_[side] ^= mask_of(point); }

  void move_ring(Side side, Action move) {
    const Bitboard origin = mask_of(move.from());
    black_markers_ ^= flips(move) | origin.only_if(side == Side::kBlack);
    markers_ |= origin;
    rings_[side] ^= origin | mask_of(move.to());
  }

  void remove_row(Action row) {
    markers_ ^= span_between(row.from_slot(), row.to_slot()) | mask_of(row.to());
    black_markers_ &= markers_;
  }

  bool operator==(const Board&) const = default;

 private:
  Bitboard markers_;
  Bitboard black_markers_;
  PerSide<Bitboard> rings_;
};

}  // namespace ringside
