// What one thread has learned about moves, wherever in the tree they were played.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "engine/eval/value.h"

namespace ringside::alphabeta {

// A move changes the evaluation by much the same amount in neighbouring positions, so long as it flips the
// same markers. Remembering that gain orders and prunes moves almost as well as evaluating them would.
struct MoveRecord {
  // Hopeful, so that a move never seen is soon tried.
  static constexpr std::int16_t kUnknownGain = 1001;
  static constexpr int kLargestGain = 1000;
  static constexpr int kLargestSuccess = 1024;

  std::int16_t gain = kUnknownGain;
  std::int16_t success = 0;  // rises with each cutoff, and falls when another move gave it

  void note_gain(Value seen) {
    seen = std::clamp(seen, -kLargestGain, kLargestGain);
    gain = static_cast<std::int16_t>(gain == kUnknownGain ? seen : (gain + seen) / 2);
  }
  void note_success(int bonus) {
    success = static_cast<std::int16_t>(success + bonus - success * std::abs(bonus) / kLargestSuccess);
  }
};

class History {
 public:
  static constexpr int kIndexBits = 14;
  using Index = std::uint16_t;

  // `markers` and `own_markers` are the lane that the move runs in. Different moves may share a record.
  static Index index_of_move(Action move, std::uint64_t markers, std::uint64_t own_markers) {
    const unsigned from = move.from_slot() % kLaneBits;
    const std::uint64_t crossed = (std::uint64_t{1} << move.distance()) - 1;
    const std::uint64_t colours = ((markers >> from) & crossed) + ((own_markers >> from) & crossed);
    return scatter(static_cast<std::uint32_t>(colours << 16) | move.bits());
  }
  static Index index_of_other(Action action) { return scatter(action.bits()); }

  MoveRecord& at(Side side, Index index) { return records_[side][index]; }

  void clear() {
    for (const Side side : kSides) records_[side].fill({});
  }

 private:
  static Index scatter(std::uint32_t bits) {
    return static_cast<Index>(bits * 0x9e3779b1 >> (32 - kIndexBits));
  }

  PerSide<std::array<MoveRecord, 1 << kIndexBits>> records_;
};

}  // namespace ringside::alphabeta
