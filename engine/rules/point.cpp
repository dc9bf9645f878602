#include "engine/rules/point.h"

namespace ringside {

std::string to_string(Point point) {
  const Coordinates place = coordinates_of(point);
  return static_cast<char>('a' + place.column) + std::to_string(place.row + 1);
}

std::optional<Point> parse_point(std::string_view text) {
  if (text.size() < 2 || text.size() > 3 || text[1] == '0') return std::nullopt;
  int row = 0;
  for (const char digit : text.substr(1)) {
    if (digit < '0' || digit > '9') return std::nullopt;
    row = row * 10 + (digit - '0');
  }
  return point_at({text[0] - (text[0] >= 'a' ? 'a' : 'A'), row - 1});
}

}  // namespace ringside
