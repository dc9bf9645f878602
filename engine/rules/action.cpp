#include "engine/rules/action.h"

#include <algorithm>
#include <cstdlib>

#include "platform/text.h"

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

std::optional<Action> Action::move(Point from, Point to) {
  const Coordinates start = coordinates_of(from);
  const Coordinates end = coordinates_of(to);
  const Coordinates offset{end.column - start.column, end.row - start.row};
  const int steps = offset.column != 0 ? offset.column : offset.row;
  if (steps == 0) return std::nullopt;
  for (int axis = 0; axis < kAxisCount; ++axis) {
    if (offset != Coordinates{kAxisSteps[axis].column * steps, kAxisSteps[axis].row * steps}) continue;
    const unsigned slot = kLayout.slot[index_of(to)][axis];
    return move_to_slot(steps > 0 ? slot : mirrored(slot), std::abs(steps));
  }
  return std::nullopt;
}

std::optional<Action> Action::remove_row(Point one_end, Point other_end) {
  const std::optional<Action> along = move(std::min(one_end, other_end), std::max(one_end, other_end));
  if (!along || along->distance() != kRowLength - 1) return std::nullopt;
  return row_from_slot(along->from_slot());
}

std::string to_string(Action action) {
  switch (action.kind()) {
    case ActionKind::kPlace: return to_string(action.point());
    case ActionKind::kMove: return to_string(action.from()) + '-' + to_string(action.to());
    case ActionKind::kRemoveRow: return 'x' + to_string(action.from()) + '-' + to_string(action.to());
    case ActionKind::kRemoveRing: return 'x' + to_string(action.point());
    case ActionKind::kPass: return "pass";
    case ActionKind::kNone: break;
  }
  return "none";
}

std::string to_string(std::span<const Action> actions) {
  std::string text;
  for (const Action action : actions) {
    if (!text.empty()) text += ' ';
    text += to_string(action);
  }
  return text;
}

Result<Action> parse_action(std::string_view token) {
  if (equals_ignoring_case(token, "pass")) return Action::pass();
  const auto refuse = [token](const std::string& cause) {
    return Error{quote(token) + " is not an action: " + cause};
  };
  const auto no_point = [&](std::string_view name) {
    const bool is_shaped_like_one =
        name.size() > 1 && name.find_first_not_of("0123456789", 1) == std::string_view::npos;
    return refuse(is_shaped_like_one ? quote(name) + " is not a point on the board"
                                     : "write it like e5, e5-e8, xe2-e6, xe5 or pass");
  };

  const bool removal = token.starts_with('x') || token.starts_with('X');
  const std::string_view points = token.substr(removal ? 1 : 0);
  const std::size_t dash = points.find('-');
  const std::optional<Point> first = parse_point(points.substr(0, dash));
  if (!first) return no_point(points.substr(0, dash));
  if (dash == std::string_view::npos) return removal ? Action::remove_ring(*first) : Action::place(*first);

  const std::optional<Point> second = parse_point(points.substr(dash + 1));
  if (!second) return no_point(points.substr(dash + 1));
  if (removal) {
    if (const auto row = Action::remove_row(*first, *second)) return *row;
    return refuse("a row is five points in a line");
  }
  if (const auto move = Action::move(*first, *second)) return *move;
  return refuse(first == second ? "the ring must leave its point" : "the points are not on one line");
}

}  // namespace ringside
