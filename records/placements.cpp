#include "records/placements.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>

#include "records/reader.h"

namespace ringside {
namespace {

// scripts/train/placements.sh writes this action list.
constexpr std::string_view kShippedGames =
#include "records/placements.inc"
    ;

std::vector<PointStatistics> count_points() {
  const PositionMatcher board((Position()));
  const auto kind_of = [&board](Action placement) { return board.representative(placement).point(); };
  std::map<Point, PointStatistics> kinds;
  for (const Point point : kAllPoints) kinds[kind_of(Action::place(point))].points.push_back(point);
  const auto game_count = static_cast<double>(shipped_games().size());
  for (const Record& record : shipped_games()) {
    for (int index = 0; index < std::ssize(record.game.actions()); ++index) {
      PointStatistics& kind = kinds[kind_of(record.game.actions()[index])];
      if (index < kRingsByLot) {
        kind.first_ring.add(record.outcome(), kSides[index]);
      } else {
        kind.share += 1 / (game_count * static_cast<double>(kind.points.size()));
      }
    }
  }
  std::vector<PointStatistics> list;
  list.reserve(kinds.size());
  for (auto& entry : kinds) list.push_back(std::move(entry.second));
  std::ranges::stable_sort(list, std::greater(), &PointStatistics::share);
  return list;
}

}  // namespace

const std::vector<Record>& shipped_games() {
  static const std::vector<Record> kGames = [] {
    std::vector<Record> games;
    for (Result<Record>& record : read_records(kShippedGames)) games.push_back(std::move(record).or_throw());
    return games;
  }();
  return kGames;
}

const std::vector<PointStatistics>& shipped_point_statistics() {
  static const std::vector<PointStatistics> kPoints = count_points();
  return kPoints;
}

double margin_of(const ResultCounts& results) {
  // A game's result varies most when wins and losses are even, as here they nearly are.
  return 1.96 * 0.5 / std::sqrt(static_cast<double>(std::max<std::uint64_t>(results.finished(), 1)));
}

std::string placement_summary() {
  // The points that the engine chooses more often than chance would, against the others.
  const double by_chance = static_cast<double>(2 * kRingsPerSide - kRingsByLot) / kPointCount;
  std::array<ResultCounts, 2> groups;
  std::size_t liked = 0;
  for (const PointStatistics& kind : shipped_point_statistics()) {
    ResultCounts& group = groups[kind.share > by_chance ? 0 : 1];
    group.wins += kind.first_ring.wins;
    group.draws += kind.first_ring.draws;
    group.losses += kind.first_ring.losses;
    if (kind.share > by_chance) liked += kind.points.size();
  }
  constexpr double kLittleGap = 0.1;
  const double gap = std::abs(groups[0].score().value_or(0) - groups[1].score().value_or(0));
  return fmt::format(
      "{} In {} games of Ringside against itself, a first ring drawn by lot scored "
      "{:.0f}% ± {:.0f} on the {} points that it likes, and {:.0f}% ± {:.0f} on the others.",
      gap < kLittleGap ? "Little separates the points." : "The points differ.", shipped_games().size(),
      100 * groups[0].score().value_or(0), 100 * margin_of(groups[0]), liked,
      100 * groups[1].score().value_or(0), 100 * margin_of(groups[1]));
}

}  // namespace ringside
