// A small random generator that gives the same numbers on every platform.
#pragma once

#include <cstdint>
#include <utility>

namespace ringside {

// The SplitMix64 sequence.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }

  // Uniform in [0, bound).
  constexpr std::uint32_t below(std::uint32_t bound) {
    return static_cast<std::uint32_t>(((next() >> 32) * bound) >> 32);
  }

  // Uniform in [0, 1).
  constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  // std::shuffle differs between standard libraries.
  template <typename Items, typename Swap>
  constexpr void shuffle(Items& items, Swap swap) {
    for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left)
      swap(items[left - 1], items[below(left)]);
  }
  template <typename Items>
  constexpr void shuffle(Items& items) {
    shuffle(items, [](auto& one, auto& other) { std::swap(one, other); });
  }

  static constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

 private:
  std::uint64_t state_;
};

// A non-zero seed that differs from call to call, also between a process and its forks.
std::uint64_t fresh_seed();

}  // namespace ringside
