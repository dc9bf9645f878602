// The network's inputs for single points. A window sees one line, but a row is won or lost on the lines that
// cross it, so each of these inputs joins what the three lines through a point say.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "engine/eval/plane.h"
#include "engine/eval/situation.h"

namespace ringside {

// What one input stands for. It names no axis, so it is the same under every symmetry.
struct Crossing {
  enum class Kind : std::uint8_t { kOwnMarker, kOtherMarker, kEmpty };

  static constexpr int kKinds = 3;
  static constexpr int kAxisCounts = kAxisCount + 1;
  // The fullest window through the point holds under three, three, or more of a side's markers and rings.
  static constexpr int kFullnesses = 3;
  static constexpr int kFullnessSets = kFullnesses * kFullnesses * kFullnesses * kFullnesses;
  static constexpr int kPerKind = kAxisCounts * kAxisCounts * kAxisCounts * kFullnessSets;

  // From 0 to kKinds * kPerKind.
  static constexpr Crossing numbered(int number) {
    const auto take = [&number](int range) { return std::exchange(number, number / range) % range; };
    return {.fullness = take(kFullnessSets),
            .mover_axes = take(kAxisCounts),
            .waiter_axes = take(kAxisCounts),
            .open_axes = take(kAxisCounts),
            .kind = static_cast<Kind>(number)};
  }

  // Four digits: the mover's and the waiter's fullness on the axes that no ring acts along, and then on the
  // others.
  int fullness;
  // Along how many axes each side can flip the marker, or land on the empty point.
  int mover_axes;
  int waiter_axes;
  // On how many the marker's run stops short of the edge, or the empty point has a marker beside it.
  int open_axes;
  Kind kind;
};

inline constexpr int kFirstCrossing = facts::kEnd;
inline constexpr int kCrossingInputs = Crossing::kKinds * Crossing::kPerKind;

class Crossings {
 public:
  // The bits of a slot's byte.
  enum Trait : std::uint8_t {
    kMoverActs = 1,
    kWaiterActs = 2,
    kOpen = 4,
    kWaitersMarker = 8,
    kMoverHasThree = 16,
    kMoverHasFour = 32,
    kWaiterHasThree = 64,
    kWaiterHasFour = 128,
  };

  struct Tables {
    std::array<std::array<std::uint8_t, 4>, kForwardSlots> places;  // of the three bytes of a slot's point
    // By a slot's byte. The three axes' counts are added, and their fullness is ORed.
    std::array<std::uint32_t, 256> counts;
    std::array<std::uint32_t, 256> fullness_bits;
    std::array<std::uint32_t, 256> fullness;  // by the ORed bits
  };

  Crossings(const Board& board, Side mover, const Prospects& prospects)
      : Crossings(board, mover, prospects, Plane(board.markers()), fullness_of(board, mover),
                  fullness_of(board, opponent(mover))) {}

  // Calls `visit` with an input for each marker, and for each empty point once for each axis on which it is
  // near a row.
  template <typename Visit>
  void for_each(Visit visit) const {
    constexpr int kColumnLanes = 2;
    constexpr int kFirstEmpty =
        kFirstCrossing + static_cast<int>(Crossing::Kind::kEmpty) * Crossing::kPerKind;
#pragma GCC unroll 2
    for (int lane = 0; lane < kColumnLanes; ++lane) visit_lane(markers_, lane, kFirstCrossing, visit);
#pragma GCC unroll 4
    for (int lane = 0; lane < Plane::kLanes; ++lane) visit_lane(gaps_, lane, kFirstEmpty, visit);
  }

 private:
  // The slots of the windows that hold so many of a side's markers and rings, or more.
  struct Fullness {
    Plane three;
    Plane four;
  };

  static const Tables kTables;

  Crossings(const Board& board, Side mover, const Prospects& prospects, const Plane& markers,
            const Fullness& of_mover, const Fullness& of_waiter)
      : bytes_({Plane::folded(prospects.flips[0] | prospects.reaches[0].destinations),
                Plane::folded(prospects.flips[1] | prospects.reaches[1].destinations),
                open_slots(board, markers), Plane(board.markers(opponent(mover))), of_mover.three,
                of_mover.four, of_waiter.three, of_waiter.four}),
        markers_(markers & Plane(kLayout.columns)),
        gaps_((of_mover.three | of_waiter.three) & ~Plane(board.occupied())) {}

  // Every window is counted at once, with a plane for each binary digit.
  static Fullness fullness_of(const Board& board, Side side) {
    const Plane first = Plane(board.markers(side) | board.rings(side));
    const Plane second = first >> 1;
    const Plane third = first >> 2;
    const Plane fourth = first >> 3;
    const Plane fifth = first >> 4;
    const Plane odd_of_three = first ^ second ^ third;
    const Plane two_of_three = (first & second) | (third & (first ^ second));
    const Plane odd = odd_of_three ^ fourth ^ fifth;
    const Plane two_of_rest = (odd_of_three & fourth) | (fifth & (odd_of_three ^ fourth));
    const Plane four = two_of_three & two_of_rest;
    const auto windows_from = [](const Plane& slots) {
      const Plane starts = slots & Plane(kLayout.row_starts);
      const Plane pairs = starts | starts << 1;
      return pairs | pairs << 2 | starts << 4;
    };
    return {windows_from(four | (odd & (two_of_three | two_of_rest))), windows_from(four)};
  }

  static Plane open_slots(const Board& board, const Plane& markers) {
    const Bitboard on_edge = board.markers() & ~Bitboard(kLayout.enterable);
    const Bitboard inside = board.markers() ^ on_edge;
    // The addition carries through the run that starts on the edge.
    const Plane stuck = Plane::folded(on_edge | (inside & ~(inside + (on_edge << 1))));
    const Plane beside_marker = (markers << 1 & Plane(kLayout.enterable)) | Plane(inside) >> 1;
    return (markers | beside_marker) & ~stuck;
  }

  template <typename Visit>
  void visit_lane(const Plane& slots, int lane, int first_input, Visit& visit) const {
    for (std::uint64_t bits = slots.lane(lane); bits != 0; bits &= bits - 1) {
      const auto& places = kTables.places[lane * kLaneBits + lowest_bit(bits)];
      unsigned counts = first_input;
      unsigned fullness_bits = 0;
      for (int axis = 0; axis < kAxisCount; ++axis) {
        const std::uint8_t traits = bytes_.at(places[axis]);
        counts += kTables.counts[traits];
        fullness_bits |= kTables.fullness_bits[traits];
      }
      visit(counts + kTables.fullness[fullness_bits]);
    }
  }

  SlotBytes bytes_;
  Plane markers_;  // one slot of each
  Plane gaps_;
};

}  // namespace ringside
