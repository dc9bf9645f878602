// How far a search tends to move a position's evaluation. It grows about twentyfold in the course of a game,
// so a margin that suits the opening would be reckless near the end.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/eval/value.h"

namespace ringside {

class Volatility {
 public:
  // The game must not be over.
  explicit Volatility(const Position& position)
      : share_(kShares[nearness(position, Side::kWhite)][nearness(position, Side::kBlack)]
                      [std::min(position.marker_count(), kCrowdedBoard)]) {}

  // Margins are stated for a volatility of 1: a crowded board, at a score of 2 to 1.
  Value scale(Value stated) const { return stated * share_ >> kShareBits; }
  Value unscale(Value actual) const { return actual * (1 << kShareBits) / share_; }
  double ratio() const { return static_cast<double>(share_) / (1 << kShareBits); }

 private:
  static constexpr int kShareBits = 12;
  static constexpr int kCrowdedBoard = 32;
  static constexpr int kMostRingsNeeded = Rules{}.winning_score();

  // Tuned by matches. Each side multiplies the volatility by a factor as it nears a win.
  static constexpr auto kShares = [] {
    constexpr double kEmptyBoard = 0.067;
    constexpr double kPerMarker = 1.053;
    constexpr std::array<double, kMostRingsNeeded> kByNearness = {1, 1.53, 1.82};
    std::array<std::array<std::array<std::uint16_t, kCrowdedBoard + 1>, kMostRingsNeeded>, kMostRingsNeeded>
        shares{};
    for (int white = 0; white < kMostRingsNeeded; ++white) {
      for (int black = 0; black < kMostRingsNeeded; ++black) {
        double share = kEmptyBoard * kByNearness[white] * kByNearness[black] * (1 << kShareBits);
        for (std::uint16_t& entry : shares[white][black]) {
          entry = static_cast<std::uint16_t>(share);
          share *= kPerMarker;
        }
      }
    }
    return shares;
  }();

  static int nearness(const Position& position, Side side) {
    return kMostRingsNeeded - std::max(1, position.rules().winning_score() - position.score(side));
  }

  int share_;
};

}  // namespace ringside
