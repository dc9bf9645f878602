#include "engine/eval/patterns.h"

#include <algorithm>

namespace ringside {
namespace {

// Orbits are numbered by line, from the centre outwards, and then from a line's end to its middle.
int first_orbit_of_line(unsigned first_slot, int length) {
  constexpr Point kCentre = *point_at({kGridSize / 2, kGridSize / 2});
  switch (length) {
    case 10: return 3;
    case 9: return point_in(first_slot + length / 2) == kCentre ? 0 : 6;
    case 8: return 9;
    default: return 11;
  }
}

Windows make_windows() {
  Windows windows;
  const Bitboard enterable = kLayout.enterable;
  int window = 0;
  for (unsigned line = 0; line < kForwardSlots;) {
    int length = 1;
    while (enterable.test(line + length)) ++length;
    for (int before = 0; before + kRowLength <= length; ++before, ++window) {
      const int after = length - kRowLength - before;
      const int orbit = first_orbit_of_line(line, length) + std::min(before, after);
      windows.empty[window] = static_cast<std::uint16_t>(orbit * kPatternsPerWindow);
      windows.is_centred[orbit] = before == after;
      // The lowest digit is the point nearest an end of the line.
      for (int place = 0, value = 1; place < kRowLength; ++place, value *= kPieceKinds) {
        const Point point = point_in(line + before + (before <= after ? place : kRowLength - 1 - place));
        windows.place_values[kLayout.slot[index_of(point)][0]][window] = static_cast<std::uint16_t>(value);
      }
    }
    line += length;
  }
  return windows;
}

}  // namespace

const Windows kWindows = make_windows();

}  // namespace ringside
