// Finding the moves that make a row without trying every move.
#pragma once

#include "engine/rules/board.h"

namespace ringside {

// Every move that makes a row for a side is among these. A few of them do not, because they flip a part of
// it.
struct RowThreats {
  Bitboard by_flips;  // destinations of moves whose flips complete a row
  Bitboard by_rings;  // rings that complete a row with the marker that they leave
};

inline RowThreats row_threats(const Board& board, Side side, const Reach& reach) {
  const Bitboard own = board.markers(side);
  const Bitboard others = board.markers() ^ own;
  const Bitboard& rings = board.rings(side);

  // Five points with one marker missing. The mirrored lanes cover a gap in the fourth or fifth place.
  const Bitboard last_two = (own >> 3) & (own >> 4) & kLayout.row_starts;
  const Bitboard last_three = last_two & (own >> 2);
  const Bitboard first_two = own & (own >> 1);
  const Bitboard gaps = (last_three & (own >> 1)) | (last_three & own) << 1 | (last_two & first_two) << 2;

  // A ring that jumps at once fills several places of one row: its own, and those of the markers that it
  // flips.
  const Bitboard flipped_one = (others >> 4) & kLayout.row_starts;
  const Bitboard flipped_two = flipped_one & (others >> 3);
  const Bitboard flipped_three = flipped_two & (others >> 2);
  const Bitboard jumpers = (flipped_three & (others >> 1) & rings) |
                           (flipped_three & (rings >> 1) & own) << 1 |
                           (flipped_two & (rings >> 2) & first_two) << 2 |
                           (flipped_one & (rings >> 3) & (own >> 2) & first_two) << 3;

  Bitboard gap_points;
  if (const Bitboard fillable = gaps & (others | rings); fillable.any()) {
    for_each_slot(fillable, [&](unsigned slot) { gap_points |= mask_of(point_in(slot)); });
  }
  // Adding a bit to a crossed run carries to the point behind it.
  const Bitboard must_flip = (gap_points | jumpers << 1) & reach.crossed;
  return {(reach.crossed + must_flip) & reach.destinations, gap_points & rings};
}

// The destinations of all the moves that `threats` stands for.
inline Bitboard destinations_of(const RowThreats& threats, const Board& board) {
  return threats.by_flips | board.reach_of(threats.by_rings).destinations;
}

inline Bitboard row_making_destinations(const Board& board, Side side) {
  const RowThreats threats = row_threats(board, side, board.reach(side));
  return threats.by_rings.any() ? destinations_of(threats, board) : threats.by_flips;
}

// The crossed markers that some move really flips, once for each direction that it can come from.
inline Bitboard flippable(const Reach& reach) {
  Bitboard run = reach.crossed;
  Bitboard found = run & (reach.destinations >> 1);
  for (const int steps : {1, 2, 4}) {
    found |= run & (found >> steps);
    run &= run >> steps;
  }
  return found;
}

}  // namespace ringside
