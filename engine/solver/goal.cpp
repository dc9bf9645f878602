#include "engine/solver/goal.h"

#include <array>
#include <bit>
#include <cstdint>

namespace ringside::solver {
namespace {

// The first lanes hold the columns, and so every point once.
constexpr unsigned kColumnLanes = 2;
using PointSet = std::array<std::uint64_t, kColumnLanes>;

// By point: all that share a line with it.
std::array<PointSet, kPointCount> points_in_line() {
  std::array<PointSet, kPointCount> sets{};
  for (const Point point : kAllPoints) {
    for (const Point other : kAllPoints) {
      if (!Action::move(point, other)) continue;
      const unsigned slot = kLayout.slot[index_of(other)][0];
      sets[index_of(point)][slot / kLaneBits] |= std::uint64_t{1} << slot % kLaneBits;
    }
  }
  return sets;
}

}  // namespace

// While a line has both a ring and an empty point, the ring nearest to that point can move. An action fills
// at most one point and takes away at most one ring. So of `actions + 1` rings, each in line with more than
// `actions` empty points, one stays where it is and keeps an empty point.
bool cannot_be_blocked_within(const Position& position, int actions) {
  static const std::array<PointSet, kPointCount> kInLine = points_in_line();
  if (position.rules().referee == Referee::kCodinGame) return actions == 0;
  const Board& board = position.board();
  const Bitboard empty = ~board.occupied();
  const Bitboard rings = (board.rings(Side::kWhite) | board.rings(Side::kBlack)) & kLayout.columns;
  int free_rings = 0;
  for (unsigned lane = 0; lane < kColumnLanes; ++lane) {
    for (std::uint64_t bits = rings.lane(lane); bits != 0; bits &= bits - 1) {
      const PointSet& in_line = kInLine[index_of(point_in(lane * kLaneBits + std::countr_zero(bits)))];
      free_rings +=
          std::popcount(in_line[0] & empty.lane(0)) + std::popcount(in_line[1] & empty.lane(1)) > actions;
      if (free_rings > actions) return true;
    }
  }
  return false;
}

}  // namespace ringside::solver
