// What one thread has learned about removals: which ring or row a side can best spare.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/eval/value.h"

namespace ringside::alphabeta {

// Only differences between the merits of one position's removals mean anything.
class RemovalMerits {
 public:
  Value of(Side side, Action removal) const { return merits_[side][place_of(removal)]; }

  // In one position, `one` gave `lead` more than `other`.
  void note(Side side, Action one, Action other, Value lead) {
    const int surprise = lead - (of(side, one) - of(side, other));
    const int step = std::clamp(surprise, -kLargestSurprise, kLargestSurprise) / kMemory;
    change(side, one, step);
    change(side, other, -step);
  }

  void clear() { merits_ = {}; }

 private:
  static constexpr int kMemory = 8;
  static constexpr int kLargestSurprise = 512;
  static constexpr int kLargestMerit = 2000;

  static unsigned place_of(Action removal) {
    return removal.to_slot() + (removal.kind() == ActionKind::kRemoveRow ? kPointCount : 0);
  }
  void change(Side side, Action removal, int step) {
    std::int16_t& merit = merits_[side][place_of(removal)];
    merit = static_cast<std::int16_t>(std::clamp(merit + step, -kLargestMerit, kLargestMerit));
  }

  PerSide<std::array<std::int16_t, kPointCount + kSlotCount>> merits_{};
};

}  // namespace ringside::alphabeta
