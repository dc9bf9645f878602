// The network's first layer: the channels that each line gives to its points. A search meets the same few
// lines again and again, so they are kept by their content.
#pragma once

#include <array>

#include "engine/eval/network.h"

namespace ringside {

class LineCache {
 public:
  // What one line gives to each of its points.
  struct alignas(64) Line : std::array<Channels, kLongestLine> {};
  using Lines = std::array<Line, kLineCount>;

  // Throws std::bad_alloc.
  explicit LineCache(const Weights& weights);

  // Asks memory for a board's lines, so that other work can be done before they are collected.
  void request(const Board& board, Side viewer);
  // Those of the last request. They hold until the next.
  const Lines& collect(Side viewer);

 private:
  // Twice the entries miss less often, but are no faster.
  static constexpr int kIndexBits = 14;

  struct Entries {
    std::array<Line, 1 << kIndexBits> lines;
    std::array<LineKey, 1 << kIndexBits> keys;
  };

  // The last board that one side has seen. The next differs from it in about a third of its lines.
  struct View {
    std::array<LaneView, kLaneCount / 2> lanes;
    Lines lines;
  };

  struct Change {
    LineKey key;
    std::uint16_t entry;
    std::uint16_t line;
  };

  Entries& entries() const { return *reinterpret_cast<Entries*>(memory_.bytes().data()); }

  const Weights* weights_;
  LargeBuffer memory_;  // of the Entries
  PerSide<View> views_;
  std::array<Change, kLineCount> changes_;
  std::size_t change_count_ = 0;
};

}  // namespace ringside
