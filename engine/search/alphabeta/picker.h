// Handing out a node's actions, best first. Most nodes want only the first few, so nothing is sorted.
#pragma once

#include <algorithm>
#include <array>
#include <climits>

#include "engine/eval/simd.h"
#include "engine/rules/action.h"

namespace ringside::alphabeta {

// An action below its priority in one number, so that a vector maximum finds both.
class Ranked {
 public:
  // The priority must fit 16 bits.
  static constexpr int pack(Action action, int priority) { return priority * (1 << 16) + action.bits(); }

  explicit Ranked(int packed) : packed_(packed) {}
  Action action() const { return Action::from_bits(static_cast<std::uint16_t>(packed_)); }
  int priority() const { return packed_ >> 16; }

 private:
  int packed_;
};

class Picker {
 public:
  // `rank` gives the packed form of each of `count` different actions.
  template <typename Rank>
  Picker(int count, Rank rank) : size_(count), left_(count) {
    for (int index = 0; index < count; ++index) ranks_[index] = rank(index);
    std::fill_n(&ranks_[count], simd::kInts, INT_MIN);
  }

  bool empty() const { return left_ == 0; }

  Ranked take_best() {
    const simd::I32 none = simd::I32{} + INT_MIN;
    simd::I32 best = none;
    for (int first = 0; first < size_; first += simd::kInts) {
      const auto ranks = simd::load<simd::I32>(&ranks_[first]);
      best = simd::max(best, ranks < taken_ ? ranks : none);
    }
    taken_ = simd::largest(best);
    --left_;
    return Ranked(taken_);
  }

 private:
  alignas(64) std::array<int, kMaxActions + simd::kInts> ranks_;
  int size_;
  int left_;
  int taken_ = INT_MAX;
};

}  // namespace ringside::alphabeta
