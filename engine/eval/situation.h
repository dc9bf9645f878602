// The network's other inputs: facts about a whole position, as the side to move sees it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/eval/patterns.h"
#include "engine/rules/position.h"
#include "engine/rules/threats.h"

namespace ringside {

// A stage has upper layers of its own: the nine pairs of scores, blitz, and placement in either variant.
inline constexpr int kStageCount = 12;

// Each fact is one input out of its own range, and the ranges follow the patterns.
namespace facts {
inline constexpr int kMobilitySteps = 48;
inline constexpr int kFlipSteps = 24;
inline constexpr int kSupplySteps = kMarkerSupply + 1;
inline constexpr int kLeads = 5;

inline constexpr int kMobility = kPatternInputs;                 // for each side
inline constexpr int kFlips = kMobility + 2 * kMobilitySteps;    // for each side, and each colour of marker
inline constexpr int kSupply = kFlips + 4 * kFlipSteps;          // markers left, for each lead in score
inline constexpr int kPlaced = kSupply + kLeads * kSupplySteps;  // in place of the supply, during placement
inline constexpr int kThreat = kPlaced + 2 * kRingsPerSide;      // the opponent's, for each stage
inline constexpr int kEnd = kThreat + 4 * kStageCount;
}  // namespace facts

inline constexpr int kFactCount = 8;

// What each side's rings can do, the mover's first.
struct Prospects {
  explicit Prospects(const Position& position)
      : reaches{position.board().reach(position.actor()), position.board().reach(opponent(position.actor()))},
        flips{flippable(reaches[0]), flippable(reaches[1])} {}

  std::array<Reach, 2> reaches;
  std::array<Bitboard, 2> flips;
};

struct Situation {
  std::array<std::uint16_t, kFactCount> inputs;
  std::uint16_t stage;
  bool threatened;
};

inline int stage_of(const Position& position) {
  const bool blitz = position.rules().variant == Variant::kBlitz;
  if (position.phase() == Phase::kPlace) return blitz ? 11 : 10;
  return blitz ? 9 : 3 * position.score(position.actor()) + position.score(opponent(position.actor()));
}

// The game must not be over, and no removal due.
inline Situation situation_of(const Position& position, const Prospects& prospects) {
  const Board& board = position.board();
  const Side mover = position.actor();
  const Side waiter = opponent(mover);
  const int stage = stage_of(position);
  const Bitboard own_markers = board.markers(mover);
  const std::array<Reach, 2>& reaches = prospects.reaches;

  std::array<int, kFactCount> inputs{};
  for (int side = 0; side < 2; ++side) {
    const Bitboard& flips = prospects.flips[side];
    const auto step = [](int first, int steps, int range, int count) {
      return first + range * steps + std::min(count, steps - 1);
    };
    inputs[3 * side] =
        step(facts::kMobility, facts::kMobilitySteps, side, reaches[side].destinations.count() / 2);
    inputs[3 * side + 1] = step(facts::kFlips, facts::kFlipSteps, 2 * side, (flips & own_markers).count());
    inputs[3 * side + 2] =
        step(facts::kFlips, facts::kFlipSteps, 2 * side + 1, (flips & ~own_markers).count());
  }
  const int lead = position.score(mover) - position.score(waiter) + facts::kLeads / 2;
  inputs[6] = position.phase() == Phase::kPlace ? facts::kPlaced + position.rings_placed()
                                                : facts::kSupply + lead * facts::kSupplySteps +
                                                      std::min(position.markers_left(), kMarkerSupply);
  const RowThreats threats = row_threats(board, waiter, reaches[1]);
  inputs[7] =
      facts::kThreat + 4 * stage + (threats.by_flips.any() ? 1 : 0) + (threats.by_rings.any() ? 2 : 0);

  Situation situation{.stage = static_cast<std::uint16_t>(stage),
                      .threatened = (threats.by_flips | threats.by_rings).any()};
  for (int fact = 0; fact < kFactCount; ++fact)
    situation.inputs[fact] = static_cast<std::uint16_t>(inputs[fact]);
  return situation;
}

}  // namespace ringside
