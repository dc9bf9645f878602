// How far searches have found the evaluation to be off, for each arrangement of one side's rings.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "engine/eval/value.h"

namespace ringside::alphabeta {

class Corrections {
 public:
  // For the side that acts.
  Value of(const Position& position) const {
    const auto& errors = errors_[position.actor()];
    return errors[0][index_of(position, position.actor())] +
           errors[1][index_of(position, opponent(position.actor()))];
  }

  // A search to `depth` gave `error` more than the corrected evaluation.
  void note(const Position& position, Value error, int depth) {
    const int step = std::clamp(error * depth / 4, -kLargestStep, kLargestStep);
    auto& errors = errors_[position.actor()];
    for (std::int16_t* entry : {&errors[0][index_of(position, position.actor())],
                                &errors[1][index_of(position, opponent(position.actor()))]}) {
      *entry = static_cast<std::int16_t>(*entry + step - *entry * std::abs(step) / kLargestError);
    }
  }

  void clear() { errors_ = {}; }

 private:
  static constexpr int kIndexBits = 12;
  static constexpr int kLargestStep = 256;
  static constexpr int kLargestError = 1024;

  // The first 85 slots hold each point once.
  static std::size_t index_of(const Position& position, Side side) {
    constexpr std::uint64_t kRestOfBoard = (std::uint64_t{1} << (kPointCount - kLaneBits)) - 1;
    const Bitboard& rings = position.board().rings(side);
    const std::uint64_t points = rings.lane(0) * 0x9e3779b97f4a7c15 + (rings.lane(1) & kRestOfBoard);
    return points * 0xbf58476d1ce4e5b9 >> (64 - kIndexBits);
  }

  // By the side that acts, and then for its own rings and for the other side's.
  PerSide<std::array<std::array<std::int16_t, 1 << kIndexBits>, 2>> errors_{};
};

}  // namespace ringside::alphabeta
