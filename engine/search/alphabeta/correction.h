// How far searches have found the evaluation to be off, for each arrangement of one side's rings.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "engine/eval/value.h"

namespace ringside::alphabeta {

// A short key for each side's rings.
class RingKeys {
 public:
  static constexpr int kBits = 12;

  RingKeys() = default;
  explicit RingKeys(const Board& board) {
    for (const Side side : kSides)
      for_each_point(board.rings(side), [&](Point point) { toggle(side, point); });
  }

  RingKeys after(Side actor, Action action) const {
    RingKeys next = *this;
    if (action.kind() == ActionKind::kMove) {
      next.toggle(actor, action.from());
      next.toggle(actor, action.to());
    } else if (action.kind() == ActionKind::kPlace || action.kind() == ActionKind::kRemoveRing) {
      next.toggle(actor, action.point());
    }
    return next;
  }

  std::size_t of(Side side) const { return both_ >> shift_of(side) & kMask; }

 private:
  static constexpr std::uint32_t kMask = (1 << kBits) - 1;

  static int shift_of(Side side) { return 16 * static_cast<int>(side); }
  void toggle(Side side, Point point) {
    both_ ^= (static_cast<std::uint32_t>(kZobrist.piece(ring_of(side), point)) & kMask) << shift_of(side);
  }

  std::uint32_t both_ = 0;
};

class Corrections {
 public:
  // For the side that acts.
  Value of(Side actor, RingKeys rings) const {
    return errors_[actor][0][rings.of(actor)] + errors_[actor][1][rings.of(opponent(actor))];
  }

  // A search to `depth` gave `error` more than the corrected evaluation.
  void note(Side actor, RingKeys rings, Value error, int depth) {
    const int step = std::clamp(error * depth / 4, -kLargestStep, kLargestStep);
    auto& errors = errors_[actor];
    for (std::int16_t* entry : {&errors[0][rings.of(actor)], &errors[1][rings.of(opponent(actor))]}) {
      *entry = static_cast<std::int16_t>(*entry + step - *entry * std::abs(step) / kLargestError);
    }
  }

  void clear() { errors_ = {}; }

 private:
  static constexpr int kLargestStep = 256;
  static constexpr int kLargestError = 1024;

  // By the side that acts, and then for its own rings and for the other side's.
  PerSide<std::array<std::array<std::int16_t, 1 << RingKeys::kBits>, 2>> errors_{};
};

}  // namespace ringside::alphabeta
