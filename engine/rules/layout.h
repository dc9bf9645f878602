// Where each point stands in a Bitboard.
//
// A point has six bits, called slots: one for each direction. The board's 33 lines are laid end to end in
// lanes 0 to 3, none across two lanes, and lanes 4 to 7 mirror them. A step in any of the six directions is
// then a step to the next higher bit, so one shift or one addition works along every line, both ways, at
// once.
#pragma once

#include <array>
#include <cstdint>

#include "engine/rules/bitboard.h"
#include "engine/rules/point.h"

namespace ringside {

inline constexpr int kRowLength = 5;
inline constexpr int kAxisCount = 3;
inline constexpr int kSlotCount = kLaneCount * kLaneBits;
inline constexpr int kForwardSlots = kSlotCount / 2;

// Along a column, a row and a diagonal.
inline constexpr std::array<Coordinates, kAxisCount> kAxisSteps = {{{0, 1}, {1, 0}, {1, 1}}};

inline constexpr int kLineCount = kAxisCount * kGridSize;

// Lines are numbered by axis, and then across the board.
constexpr int line_through(Point point, int axis) {
  const auto [column, row] = coordinates_of(point);
  return axis * kGridSize + (axis == 0 ? column : axis == 1 ? row : column - row + kGridSize / 2);
}

// A line's forward slots.
struct LineSlots {
  unsigned first_slot;
  int length;
};

inline constexpr auto kLines = [] {
  // Each axis has lines of 4, 7, 8, 9, 10, 9, 10, 9, 8, 7 and 4 points. These lanes take 64, 64, 64 and 63.
  constexpr int kLaneOfLine[kAxisCount][kGridSize] = {{0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 1},
                                                      {2, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2},
                                                      {2, 3, 2, 3, 2, 3, 3, 3, 3, 3, 3}};
  std::array<LineSlots, kLineCount> lines{};
  std::array<unsigned, kLaneCount / 2> used{};
  for (int line = 0; line < kLineCount; ++line) {
    const int lane = kLaneOfLine[line / kGridSize][line % kGridSize];
    lines[line] = {lane * kLaneBits + used[lane], kColumnLength[line % kGridSize]};
    used[lane] += lines[line].length;
  }
  return lines;
}();

// The same point on the same line, facing the other way.
constexpr unsigned mirrored(unsigned slot) { return slot ^ (kForwardSlots | (kLaneBits - 1)); }
constexpr unsigned forward(unsigned slot) { return slot < kForwardSlots ? slot : mirrored(slot); }

struct Layout {
  std::array<Point, kSlotCount> point{};                                 // by slot
  std::array<std::array<std::uint8_t, kAxisCount>, kPointCount> slot{};  // forward slots, by point and axis
  std::array<Lanes, kPointCount> mask{};                                 // all six slots, by point
  std::array<Lanes, kForwardSlots> points_before{};  // the masks of all lower slots, XORed together
  Lanes enterable;                                   // slots that are not the first of their line
  Lanes row_starts;                                  // slots with four more after them on their line
  Lanes columns;                                     // one slot for each point
  Lanes backward;                                    // lanes 4 to 7
};

extern const Layout kLayout;

inline Point point_in(unsigned slot) { return kLayout.point[slot]; }
inline Bitboard mask_of(Point point) { return kLayout.mask[index_of(point)]; }
inline bool contains(const Bitboard& points, Point point) {
  return points.test(kLayout.slot[index_of(point)][0]);
}

// The points from the lower of two forward slots of a line up to, but not including, the higher.
inline Bitboard span_between(unsigned one, unsigned other) {
  return Bitboard(kLayout.points_before[one]) ^ kLayout.points_before[other];
}

// Calls `visit` with each set slot in the first `lanes` lanes.
template <typename Visit>
void for_each_slot(const Bitboard& slots, Visit visit, unsigned lanes = kLaneCount) {
  for (unsigned lane = 0; lane < lanes; ++lane) {
    for (std::uint64_t bits = slots.lane(lane); bits != 0; bits &= bits - 1) {
      visit(lane * kLaneBits + std::countr_zero(bits));
    }
  }
}

// Calls `visit` once with each point of a set.
template <typename Visit>
void for_each_point(const Bitboard& points, Visit visit) {
  for_each_slot(
      points & kLayout.columns, [&](unsigned slot) { visit(point_in(slot)); }, 2);
}

}  // namespace ringside
