// The network's main inputs: what stands in each of the 123 windows, the places for a row of five.
#pragma once

#include <array>
#include <cstdint>

#include "engine/eval/simd.h"
#include "engine/rules/board.h"

namespace ringside {

inline constexpr int kWindowCount = 123;
inline constexpr int kPaddedWindows = 128;
// Five points, each empty, own marker, other marker, own ring or other ring: the digits 0 to 4 in base 5.
inline constexpr int kPatternsPerWindow = 3125;
// Windows that the board's symmetries map onto each other form an orbit, and share their weights.
inline constexpr int kOrbitCount = 13;
inline constexpr int kPatternInputs = kOrbitCount * kPatternsPerWindow;

using WindowInputs = std::array<std::uint16_t, kPaddedWindows>;

struct Windows {
  // Each window's input on an empty board: its orbit's first.
  alignas(64) WindowInputs empty{};
  // By a point's slot: the power of five that it counts for in each window, or 0.
  alignas(64) std::array<WindowInputs, kPointCount> place_values{};
  // A window in the middle of its line has no inner end, so a pattern and its reverse are the same there.
  std::array<bool, kOrbitCount> is_centred{};
};

extern const Windows kWindows;

// A bit for each window.
using WindowSet = std::array<std::uint64_t, 2>;

// The inputs of a board as one side sees it.
class alignas(64) Patterns {
 public:
  const WindowInputs& inputs() const { return inputs_; }

  // In points that differ.
  int distance_to(const Board& board, Side viewer) const {
    const Digits digits = digits_of(board, viewer);
    return std::popcount(differences(digits[0], digits_[0])) +
           std::popcount(differences(digits[1], digits_[1]));
  }

  // Becomes the patterns of `board`, at a cost that grows with its distance from `base`, which may be this
  // object. Returns the windows that differ.
  WindowSet update(const Patterns& base, const Board& board, Side viewer) {
    const Digits digits = digits_of(board, viewer);
    std::array<simd::U16, kVectors> changes;
#pragma GCC unroll 16
    for (int i = 0; i < kVectors; ++i) changes[i] = simd::U16{};
#pragma GCC unroll 2
    for (int word = 0; word < 2; ++word) {
      const auto& now = digits[word];
      const auto& before = base.digits_[word];
      for (auto points = differences(now, before); points != 0; points &= points - 1) {
        const int bit = std::countr_zero(points);
        const auto step = static_cast<std::uint16_t>(digit(now, bit) - digit(before, bit));
        const WindowInputs& values = kWindows.place_values[word * kLaneBits + bit];
        for (int i = 0; i < kVectors; ++i)
          changes[i] += simd::load<simd::U16>(&values[i * simd::kShorts]) * step;
      }
    }
    digits_ = digits;
    WindowSet changed{};
    for (int i = 0; i < kVectors; ++i) {
      const int first = i * simd::kShorts;
      simd::store(&inputs_[first], simd::load<simd::U16>(&base.inputs_[first]) + changes[i]);
      if (i % 2 == 0) changed[first / 64] |= simd::nonzero_bits(changes[i], changes[i + 1]) << first % 64;
    }
    return changed;
  }

 private:
  static constexpr int kVectors = kPaddedWindows / simd::kShorts;

  // The three bits of each point's digit, for the first 64 slots and the other 21.
  using DigitBits = std::array<std::uint64_t, 3>;
  using Digits = std::array<DigitBits, 2>;

  static Digits digits_of(const Board& board, Side viewer) {
    Digits digits;
    for (unsigned word = 0; word < 2; ++word) {
      const std::uint64_t points =
          word == 0 ? ~std::uint64_t{0} : (std::uint64_t{1} << (kPointCount - 64)) - 1;
      const std::uint64_t own = board.markers_in_lane(viewer, word);
      const std::uint64_t own_rings = board.rings(viewer).lane(word);
      digits[word] = {(own | own_rings) & points, ((board.markers().lane(word) ^ own) | own_rings) & points,
                      board.rings(opponent(viewer)).lane(word) & points};
    }
    return digits;
  }

  static std::uint64_t differences(const DigitBits& one, const DigitBits& other) {
    return (one[0] ^ other[0]) | (one[1] ^ other[1]) | (one[2] ^ other[2]);
  }

  static int digit(const DigitBits& bits, int place) {
    return static_cast<int>((bits[0] >> place & 1) + 2 * (bits[1] >> place & 1) + 4 * (bits[2] >> place & 1));
  }

  WindowInputs inputs_ = kWindows.empty;
  Digits digits_{};
};

}  // namespace ringside
