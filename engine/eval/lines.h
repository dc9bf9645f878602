// The network's inputs for one of the board's lines. They depend on nothing but what stands on that line.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/rules/board.h"

namespace ringside {

inline constexpr int kLongestLine = 10;

// Calls `visit` with a line's length as a constant, so that loops over its points can be unrolled.
template <typename Visit>
void with_length(int length, Visit visit) {
  switch (length) {
    case 4: return visit(std::integral_constant<int, 4>());
    case 7: return visit(std::integral_constant<int, 7>());
    case 8: return visit(std::integral_constant<int, 8>());
    case 9: return visit(std::integral_constant<int, 9>());
    default: return visit(std::integral_constant<int, kLongestLine>());
  }
}

// One lane of the board, as one side sees it.
struct LaneView {
  LaneView() = default;
  LaneView(const Board& board, Side viewer, unsigned lane)
      : own(board.markers_in_lane(viewer, lane) | board.rings(viewer).lane(lane)),
        other(board.markers_in_lane(opponent(viewer), lane) | board.rings(opponent(viewer)).lane(lane)),
        rings(board.rings(viewer).lane(lane) | board.rings(opponent(viewer)).lane(lane)) {}

  // At first it differs from every board in every slot.
  std::uint64_t own = ~std::uint64_t{0};
  std::uint64_t other = ~std::uint64_t{0};
  std::uint64_t rings = 0;
};

// What stands on a line.
class LineKey {
 public:
  // The digits of a point: as Piece, with the viewer in place of White.
  enum Cell : std::uint8_t { kEmpty, kOwnMarker, kOtherMarker, kOwnRing, kOtherRing };

  LineKey() = default;
  LineKey(const LaneView& lane, LineSlots line) {
    const auto field = [line](std::uint64_t bits) {
      return static_cast<std::uint32_t>(bits >> line.first_slot % kLaneBits) & ((1U << line.length) - 1);
    };
    bits_ = field(lane.own) | field(lane.other) << kLongestLine | field(lane.rings) << 2 * kLongestLine |
            1U << (2 * kLongestLine + line.length);
  }

  // The product adds up a point's three bits, with the weights 1, 2 and 2.
  unsigned cell(int place) const {
    constexpr std::uint32_t kFields = 1 | 1 << kLongestLine | 1 << 2 * kLongestLine;
    constexpr std::uint32_t kWeights = 2 | 2 << kLongestLine | 1 << 2 * kLongestLine;
    return (bits_ >> place & kFields) * kWeights >> 2 * kLongestLine & 7;
  }
  // Its high bits are the best.
  std::uint32_t hash() const { return (bits_ ^ bits_ >> 15) * 0x9e3779b1; }

  bool operator==(const LineKey&) const = default;

 private:
  // Three fields of a bit for each point, and a bit after the last that tells the length. So it is never
  // zero.
  std::uint32_t bits_;
};

// What a point has on one side of it: a run of markers, which may be empty, and what lies behind that. Its
// two outlooks tell who can flip it or land on it.
struct Outlook {
  enum Behind : std::uint8_t {
    kEdge,
    kOwnRing,
    kOtherRing,
    // These lie across one or more empty points.
    kFarEdge,
    kFarOwnRing,
    kFarOtherRing,
    kFarMarker,
    kKinds,
  };
  static constexpr int kLongestRun = 4;
  static constexpr int kCount = (kLongestRun + 1) * kKinds;

  // By the outlook of a point, and by what stands on it: the outlook of the next point. The first has 0.
  static constexpr auto kNext = [] {
    std::array<std::array<std::uint8_t, 8>, kCount> next{};
    for (int outlook = 0; outlook < kCount; ++outlook) {
      const int run = outlook / kKinds;
      const int behind = outlook % kKinds;
      const auto longer = static_cast<std::uint8_t>(std::min(run + 1, kLongestRun) * kKinds + behind);
      const auto farther = static_cast<std::uint8_t>(run > 0             ? kFarMarker
                                                     : behind < kFarEdge ? behind + kFarEdge
                                                                         : behind);
      next[outlook] = {farther, longer, longer, kOwnRing, kOtherRing};
    }
    return next;
  }();
};

// Each input is a row of weights. None of them knows which way the line runs, so the network is the same
// under all twelve symmetries.
class LineInputs {
 public:
  // A window is five neighbouring points. A point has an input for each window that holds it, by the window's
  // pattern as read from the nearer end, and by its own distance from that end.
  static constexpr int kPatterns = 3125;
  static constexpr int kDistances = 3;
  // It has one for its piece and its two outlooks.
  static constexpr int kFirstOutlook = kPatterns * kDistances;
  static constexpr int kOutlookPairs = Outlook::kCount * (Outlook::kCount + 1) / 2;
  // And one for its piece, the length of its line, and its distance from the edge.
  static constexpr int kFirstPlace = kFirstOutlook + kOutlookPairs * kPieceKinds;
  static constexpr int kCount = kFirstPlace + kLongestLine * kLongestLine / 2 * kPieceKinds;
  static constexpr int kMostPerPoint = kRowLength + 2;

  [[gnu::always_inline]] LineInputs(LineKey key, int length) : length_(length) {
    unsigned outlook = 0;
#pragma GCC unroll 10
    for (int place = 0; place < length; ++place) {
      cells_[place] = key.cell(place);
      outlooks_[place] = outlook;
      outlook = Outlook::kNext[outlook][cells_[place]];
    }
    outlook = 0;
#pragma GCC unroll 10
    for (int place = length - 1; place >= 0; --place) {
      outlooks_[place] = kOutlookInputs[outlooks_[place]][outlook];
      outlook = Outlook::kNext[outlook][cells_[place]];
    }
#pragma GCC unroll 6
    for (int first = 0; first <= length - kRowLength; ++first) {
      // Both readings at once, in the two halves of a number.
      constexpr std::array<unsigned, kRowLength> kValues = {1 | 625 << 16, 5 | 125 << 16, 25 | 25 << 16,
                                                            125 | 5 << 16, 625 | 1 << 16};
      windows_[first] = 0;
#pragma GCC unroll 5
      for (int step = 0; step < kRowLength; ++step)
        windows_[first] += cells_[first + step] * (kValues[step] * kDistances);
    }
  }

  template <typename Visit>
  [[gnu::always_inline]] void for_each(int place, Visit visit) const {
    const int from_edge = std::min(place, length_ - 1 - place);
    visit(kFirstPlace + ((length_ - 1) * kLongestLine / 2 + from_edge) * kPieceKinds + cells_[place]);
    visit(outlooks_[place] + cells_[place]);
#pragma GCC unroll 5
    for (int step = 0; step < kRowLength; ++step) {
      if (place < step || place - step + kRowLength > length_) continue;
      const unsigned onwards = windows_[place - step] & 0xffff;
      const unsigned backwards = windows_[place - step] >> 16;
      visit(step < 2 ? onwards + step : step > 2 ? backwards + 4 - step : std::min(onwards, backwards) + 2);
    }
  }

 private:
  static constexpr auto kOutlookInputs = [] {
    std::array<std::array<std::uint16_t, Outlook::kCount>, Outlook::kCount> inputs{};
    std::uint16_t next = kFirstOutlook;
    for (int one = 0; one < Outlook::kCount; ++one) {
      for (int other = 0; other <= one; ++other, next += kPieceKinds)
        inputs[one][other] = inputs[other][one] = next;
    }
    return inputs;
  }();

  int length_;
  std::array<unsigned, kLongestLine> cells_;
  std::array<unsigned, kLongestLine> outlooks_;  // the first input of each point's pair of them
  std::array<unsigned, kLongestLine - kRowLength + 1> windows_;
};

}  // namespace ringside
