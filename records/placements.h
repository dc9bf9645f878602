// Where Ringside puts its rings: the placements and results of its games against itself, which are built in.
#pragma once

#include <string>
#include <vector>

#include "records/explorer.h"
#include "records/record.h"

namespace ringside {

inline constexpr int kRingsByLot = 2;

// Each has ten placements and a result. The first rings were drawn by lot, and the engine chose the rest.
const std::vector<Record>& shipped_games();

// Of all the points that turning or mirroring the empty board makes alike.
struct PointStatistics {
  std::vector<Point> points;
  double share = 0;         // of the games, in which the engine chooses any one of them
  ResultCounts first_ring;  // for a side that was given its first ring there
};

// The most chosen first.
const std::vector<PointStatistics>& shipped_point_statistics();
// Half the width of the 95% interval of a score.
double margin_of(const ResultCounts& results);
// What those statistics do and do not show, in a few sentences.
std::string placement_summary();

}  // namespace ringside
