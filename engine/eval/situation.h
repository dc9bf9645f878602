// The network's other inputs: the points that an action touches, and facts about the whole position.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/rules/position.h"
#include "engine/rules/threats.h"

namespace ringside {

// An action as the network sees it: its kind, and up to seven points.
class Footprint {
 public:
  static constexpr int kMostFlips = 5;
  static constexpr int kMostPoints = kMostFlips + 2;
  // A move's kind is how many markers it flips, and how many empty points it crosses first.
  static constexpr int kSlides = 4;
  static constexpr int kMoveKinds = (kMostFlips + 1) * kSlides;
  static constexpr int kKinds = kMoveKinds + 4;

  Footprint() = default;
  Footprint(const Board& board, Action action) {
    if (action.kind() == ActionKind::kMove) {
      *this = of_move(board, action.to_slot(), action.distance());
      return;
    }
    const bool is_row = action.kind() == ActionKind::kRemoveRow;
    points_ = is_row ? trail(action.to_slot(), kRowLength) : index_of(action.point()) + 1;
    kind_ = kMoveKinds + static_cast<int>(action.kind()) % 4;
  }

  // Its start, its end, and the last of the markers that it flips.
  static Footprint of_move(const Board& board, unsigned to_slot, unsigned distance) {
    const std::uint64_t behind = board.markers().lane(to_slot / kLaneBits) << (-to_slot % kLaneBits);
    const unsigned flips = std::countl_one(behind);
    const unsigned seen = std::min<unsigned>(flips, kMostFlips);
    return {trail(to_slot, seen + 1) << 8 | trail(to_slot - distance, 1),
            seen * kSlides + std::min<unsigned>(distance - flips - 1, kSlides - 1)};
  }

  // The same, for a move that flips nothing.
  static Footprint of_slide(Action slide) {
    return {trail(slide.to_slot(), 1) << 8 | trail(slide.from_slot(), 1),
            std::min<unsigned>(slide.distance() - 1, kSlides - 1)};
  }

  // One more than a point's index, or 0 past the last point.
  std::size_t point(int number) const { return points_ >> 8 * number & 0xff; }
  std::size_t kind() const { return kind_; }

 private:
  // By slot: the numbers of its point and of those behind it, a byte each.
  static const std::array<std::uint64_t, kSlotCount> kTrails;

  Footprint(std::uint64_t points, unsigned kind) : points_(points), kind_(kind) {}
  static std::uint64_t trail(unsigned slot, unsigned points) {
    return kTrails[slot] & ((std::uint64_t{1} << 8 * points) - 1);
  }

  std::uint64_t points_;
  unsigned kind_;
};

// Of both sides: a ring has at most one in each direction.
inline constexpr int kMostJumps = 2 * kRingsPerSide * 2 * kAxisCount;

// The destinations that lie behind a run of markers.
inline Bitboard jumps_of(const Reach& reach) { return reach.destinations & reach.crossed << 1; }

// A stage has upper layers of its own: the nine pairs of scores, blitz, and placement in either variant.
inline constexpr int kStageCount = 12;

// The game must not be over.
inline int stage_of(const Position& position) {
  const bool blitz = position.rules().variant == Variant::kBlitz;
  if (position.phase() == Phase::kPlace) return blitz ? 11 : 10;
  return blitz ? 9 : 3 * position.score(position.actor()) + position.score(opponent(position.actor()));
}

// The markers left, for each lead in score; or during placement, the rings placed.
inline constexpr int kLeads = 5;
inline constexpr int kSupplyInputs = kLeads * (kMarkerSupply + 1) + 2 * kRingsPerSide;

inline int supply_of(const Position& position) {
  if (position.phase() == Phase::kPlace) return kLeads * (kMarkerSupply + 1) + position.rings_placed();
  const int lead = position.score(position.actor()) - position.score(opponent(position.actor()));
  return (lead + kLeads / 2) * (kMarkerSupply + 1) + std::min(position.markers_left(), kMarkerSupply);
}

// Whether a side may make a row by flips, by the marker that it leaves, or both ways. 0 is no threat.
inline constexpr int kThreatInputs = 4;

inline int threat_of(const Board& board, Side side, const Reach& reach) {
  const RowThreats threats = row_threats(board, side, reach);
  return (threats.by_flips.any() ? 1 : 0) + (threats.by_rings.any() ? 2 : 0);
}

}  // namespace ringside
