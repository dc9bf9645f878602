// The constant tables of the rules, worked out at compile time.
#include "engine/rules/layout.h"
#include "engine/rules/zobrist.h"
#include "engine/support/random.h"

namespace ringside {
namespace {

constexpr void add_line(Layout& layout, int line) {
  const int axis = line / kGridSize;
  const unsigned first_slot = kLines[line].first_slot;
  unsigned slot = first_slot;
  for (const Point point : kAllPoints) {
    if (line_through(point, axis) != line) continue;
    layout.point[slot] = layout.point[mirrored(slot)] = point;
    layout.slot[index_of(point)][axis] = static_cast<std::uint8_t>(slot);
    layout.mask[index_of(point)].set(slot);
    layout.mask[index_of(point)].set(mirrored(slot));
    if (axis == 0) layout.columns.set(slot);
    if (slot > first_slot) {
      layout.enterable.set(slot);
      layout.enterable.set(mirrored(slot - 1));
    }
    if (slot >= first_slot + kRowLength - 1) {
      layout.row_starts.set(slot - (kRowLength - 1));
      layout.row_starts.set(mirrored(slot));
    }
    ++slot;
  }
}

constexpr Layout make_layout() {
  Layout layout;
  for (int line = 0; line < kLineCount; ++line) add_line(layout, line);
  for (int slot = 1; slot < kForwardSlots; ++slot) {
    const Lanes& previous = layout.mask[index_of(layout.point[slot - 1])];
    for (int lane = 0; lane < kLaneCount; ++lane) {
      layout.points_before[slot].words[lane] =
          layout.points_before[slot - 1].words[lane] ^ previous.words[lane];
    }
  }
  for (int slot = kForwardSlots; slot < kSlotCount; ++slot) layout.backward.set(slot);
  return layout;
}

constexpr Zobrist make_zobrist(const Layout& layout) {
  Zobrist keys;
  Random random(1);
  const auto fill = [&random](auto& table) {
    for (Key& key : table) key = random.next();
  };
  for (int kind = 1; kind < kPieceKinds; ++kind) fill(keys.pieces[kind]);
  for (const Side side : kSides) fill(keys.score[side]);
  fill(keys.ring_owed.values);
  fill(keys.variant);
  fill(keys.referee);
  keys.black_moves_next = random.next();
  for (int slot = 1; slot < kSlotCount; ++slot) {
    const Point point = layout.point[slot - 1];
    keys.flips_before[slot] = keys.flips_before[slot - 1] ^ keys.piece(Piece::kWhiteMarker, point) ^
                              keys.piece(Piece::kBlackMarker, point);
  }
  return keys;
}

}  // namespace

constexpr Layout kLayout = make_layout();
constexpr Zobrist kZobrist = make_zobrist(kLayout);

}  // namespace ringside
