// Handing out a node's actions, best first. Most nodes want only the first few, so nothing is sorted.
#pragma once

#include <algorithm>
#include <array>
#include <climits>

#include "engine/eval/simd.h"
#include "engine/rules/action.h"

namespace ringside {

// An action below its priority in one number, so that a vector maximum finds both.
class Ranked {
 public:
  // The priority must fit 16 bits.
  static constexpr int pack(Action action, int priority) { return priority * (1 << 16) + action.bits(); }
  static simd::I32 pack_all(simd::I32 action_bits, simd::I32 priorities) {
    return priorities * (1 << 16) + action_bits;
  }

  explicit Ranked(int packed) : packed_(packed) {}
  Action action() const { return Action::from_bits(static_cast<std::uint16_t>(packed_)); }
  int priority() const { return packed_ >> 16; }
  int packed() const { return packed_; }

 private:
  int packed_;
};

class Picker {
 public:
  // It has room to be read by whole vectors.
  using Order = std::array<int, kMaxActions + simd::kInts>;

  // `rank` gives the packed form of each of `count` different actions.
  template <typename Rank>
  Picker(int count, Rank rank) : Picker(count) {
    for (int index = 0; index < count; ++index) ranks_[index] = rank(index);
    std::fill_n(&ranks_[count], simd::kInts, INT_MIN);
  }

  // `ranks` gives a vector of packed forms, from an index on.
  template <typename Ranks>
  static Picker from_vectors(int count, Ranks ranks) {
    Picker picker(count);
    simd::I32 lanes{};
    for (int lane = 0; lane < simd::kInts; ++lane) lanes[lane] = lane;
    for (int first = 0; first < count; first += simd::kInts)
      simd::store(&picker.ranks_[first], lanes + first < count ? ranks(first) : simd::I32{} + INT_MIN);
    return picker;
  }

  // These two come before any action is taken.
  void raise(Action action, int bonus) {
    for (int index = 0; index < size_; ++index) {
      if (Ranked(ranks_[index]).action() == action) ranks_[index] += Ranked::pack({}, bonus);
    }
  }

  // All the packed forms: the best `sorted` in order, and then the rest as they came.
  Order best_first(int sorted) {
    Order order;
    int count = 0;
    while (count < sorted && !empty()) order[count++] = take_best().packed();
    for (int index = 0; index < size_; ++index) {
      order[count] = ranks_[index];
      count += ranks_[index] < taken_ ? 1 : 0;
    }
    std::fill_n(&order[size_], simd::kInts, taken_);
    return order;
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
  explicit Picker(int count) : size_(count), left_(count) {}

  alignas(64) Order ranks_;
  int size_;
  int left_;
  int taken_ = INT_MAX;
};

}  // namespace ringside
