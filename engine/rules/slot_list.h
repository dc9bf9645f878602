// A bitboard's slots as an array, for the loops over moves that the search runs most.
#pragma once

#include "engine/rules/action.h"

namespace ringside {

// Of a set of at most kMaxActions, in rising order. Few of its lanes should have more than kBatch.
template <int kBatch = 8>
class SlotList {
 public:
  // A batch is written for each lane whatever it holds, since a wrong guess at a loop's end costs more.
  explicit SlotList(const Bitboard& slots) {
    for (unsigned lane = 0; lane < kLaneCount; ++lane) {
      std::uint64_t bits = slots.lane(lane);
      std::uint16_t* next = &slots_[size_];
      size_ += std::popcount(bits);
      do {
        for (int step = 0; step < kBatch; ++step, bits &= bits - 1) {
          *next++ = static_cast<std::uint16_t>(lane * kLaneBits + std::countr_zero(bits));
          // Keeps the compiler from gathering the batch into a vector, which is slower.
          asm("" : "+r"(next));
        }
      } while (bits != 0);
    }
  }

  int size() const { return size_; }
  unsigned operator[](int index) const { return slots_[index]; }

 private:
  std::array<std::uint16_t, kMaxActions + kBatch> slots_;
  int size_ = 0;
};

}  // namespace ringside
