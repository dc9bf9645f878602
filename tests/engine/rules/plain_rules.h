// The rules written the obvious way, a point at a time, to check the bitboards against.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "engine/rules/position.h"

namespace ringside::test::plain {

inline Piece& piece_at(Setup& setup, Point point) { return setup.pieces[index_of(point)]; }

inline bool is_marker(Piece piece) { return piece == Piece::kWhiteMarker || piece == Piece::kBlackMarker; }

// The points after `from`, to the edge of the board.
inline std::vector<Point> ray(Point from, Coordinates step) {
  std::vector<Point> points;
  for (Coordinates place = coordinates_of(from);;) {
    place = {place.column + step.column, place.row + step.row};
    if (!point_at(place)) return points;
    points.push_back(*point_at(place));
  }
}

inline constexpr std::array<Coordinates, 6> kDirections = {
    {{0, 1}, {1, 0}, {1, 1}, {0, -1}, {-1, 0}, {-1, -1}}};

inline std::vector<std::string> moves(Setup setup, Side side) {
  std::vector<std::string> tokens;
  for (const Point from : kAllPoints) {
    if (piece_at(setup, from) != ring_of(side)) continue;
    for (const Coordinates step : kDirections) {
      bool jumped = false;
      for (const Point to : ray(from, step)) {
        if (is_marker(piece_at(setup, to))) {
          jumped = true;
          continue;
        }
        if (piece_at(setup, to) != Piece::kEmpty) break;
        tokens.push_back(to_string(from) + '-' + to_string(to));
        if (jumped) break;
      }
    }
  }
  return tokens;
}

inline std::vector<std::string> rows(Setup setup, Side side) {
  std::vector<std::string> tokens;
  const auto is_own = [&](Point point) { return piece_at(setup, point) == marker_of(side); };
  for (const Point first : kAllPoints) {
    if (!is_own(first)) continue;
    for (const Coordinates step : kAxisSteps) {
      const std::vector<Point> rest = ray(first, step);
      if (rest.size() >= 4 && std::all_of(rest.begin(), rest.begin() + 4, is_own)) {
        tokens.push_back('x' + to_string(first) + '-' + to_string(rest[3]));
      }
    }
  }
  return tokens;
}

inline std::vector<std::string> points_with(Setup setup, Piece piece, const std::string& prefix) {
  std::vector<std::string> tokens;
  for (const Point point : kAllPoints) {
    if (piece_at(setup, point) == piece) tokens.push_back(prefix + to_string(point));
  }
  return tokens;
}

inline std::vector<std::string> legal_tokens(const Setup& setup, int winning_score) {
  const Side mover = setup.next_mover;
  if (std::max(setup.score[mover], setup.score[opponent(mover)]) == winning_score) return {};
  if (setup.ring_owed) return points_with(setup, ring_of(*setup.ring_owed), "x");
  if (std::ranges::count(setup.pieces, Piece::kBlackRing) + setup.score[Side::kBlack] < kRingsPerSide) {
    return points_with(setup, Piece::kEmpty, "");
  }
  for (const Side side : {opponent(mover), mover}) {
    if (std::vector<std::string> found = rows(setup, side); !found.empty()) return found;
  }
  if (std::ranges::count_if(setup.pieces, is_marker) == kMarkerSupply) return {};
  if (std::vector<std::string> found = moves(setup, mover); !found.empty()) return found;
  if (moves(setup, opponent(mover)).empty()) return {};
  return {"pass"};
}

inline Setup after_move(Setup setup, Point from, Point to) {
  for (const Coordinates step : kDirections) {
    const std::vector<Point> points = ray(from, step);
    const auto end = std::find(points.begin(), points.end(), to);
    for (auto crossed = points.begin(); end != points.end() && crossed != end; ++crossed) {
      Piece& piece = piece_at(setup, *crossed);
      if (is_marker(piece)) piece = piece == Piece::kWhiteMarker ? Piece::kBlackMarker : Piece::kWhiteMarker;
    }
  }
  piece_at(setup, from) = marker_of(setup.next_mover);
  piece_at(setup, to) = ring_of(setup.next_mover);
  return setup;
}

}  // namespace ringside::test::plain
