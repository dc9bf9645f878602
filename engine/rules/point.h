// The 85 points of the board and their coordinates.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace ringside {

inline constexpr int kPointCount = 85;
inline constexpr int kGridSize = 11;

// Both count from zero: a2 is {0, 1}, and the centre, f6, is {5, 5}.
struct Coordinates {
  int column = 0;
  int row = 0;

  constexpr bool operator==(const Coordinates&) const = default;
};

inline constexpr std::array<int, kGridSize> kLowestRow = {1, 0, 0, 0, 0, 1, 1, 2, 3, 4, 6};
inline constexpr std::array<int, kGridSize> kColumnLength = {4, 7, 8, 9, 10, 9, 10, 9, 8, 7, 4};

// Numbered from 0 to 84 by column and then by row: a2, a3, ... k10.
enum class Point : std::uint8_t {};

constexpr int index_of(Point point) { return static_cast<int>(point); }

inline constexpr auto kAllPoints = [] {
  std::array<Point, kPointCount> points{};
  for (int index = 0; index < kPointCount; ++index) points[index] = static_cast<Point>(index);
  return points;
}();

// Nothing if the place is off the board.
constexpr std::optional<Point> point_at(Coordinates place) {
  if (place.column < 0 || place.column >= kGridSize) return std::nullopt;
  const int lowest = kLowestRow[place.column];
  if (place.row < lowest || place.row >= lowest + kColumnLength[place.column]) return std::nullopt;
  int index = place.row - lowest;
  for (int column = 0; column < place.column; ++column) index += kColumnLength[column];
  return static_cast<Point>(index);
}

constexpr Coordinates coordinates_of(Point point) {
  int column = 0;
  int height = index_of(point);
  while (height >= kColumnLength[column]) height -= kColumnLength[column++];
  return {column, kLowestRow[column] + height};
}

}  // namespace ringside
