#include "records/col333_notation.h"

#include <fmt/format.h>

#include "platform/text.h"

namespace ringside {
namespace {

constexpr int kOutermostHexagon = 5;
constexpr int kHexagonSides = 6;
// From the centre towards each corner, clockwise from the top.
constexpr std::array<Coordinates, kHexagonSides> kCorners = {
    {{0, 1}, {1, 1}, {1, 0}, {0, -1}, {-1, -1}, {-1, 0}}};

constexpr int positions_on(int hexagon) { return hexagon == 0 ? 1 : kHexagonSides * hexagon; }

constexpr std::optional<Point> locate(Col333Point place) {
  constexpr int kCentre = kGridSize / 2;
  if (place.hexagon == 0) return point_at({kCentre, kCentre});
  const int side = place.position / place.hexagon;
  const int steps = place.position % place.hexagon;
  const Coordinates corner = kCorners[side];
  // Each side runs parallel to the spoke two corners on.
  const Coordinates along = kCorners[(side + 2) % kHexagonSides];
  return point_at({kCentre + corner.column * place.hexagon + along.column * steps,
                   kCentre + corner.row * place.hexagon + along.row * steps});
}

constexpr auto kPlaces = [] {
  std::array<Col333Point, kPointCount> places{};
  for (int hexagon = 0; hexagon <= kOutermostHexagon; ++hexagon) {
    for (int position = 0; position < positions_on(hexagon); ++position) {
      if (const auto point = locate({hexagon, position})) places[index_of(*point)] = {hexagon, position};
    }
  }
  return places;
}();

// A verb and its point, such as "RS 1 2".
struct Step {
  std::string verb;  // in lower case
  Point point;
};

// Takes the step off the front of `words`.
Result<Step> take_step(std::span<const std::string_view>& words) {
  constexpr std::size_t kWordsInStep = 3;
  constexpr int kLargestNumber = 999;
  if (words.size() < kWordsInStep) return Error{quote(words[0]) + " needs a hexagon and a position after it"};
  const auto hexagon = parse_integer(words[1], "a hexagon", 0, kLargestNumber);
  if (!hexagon) return hexagon.error();
  const auto position = parse_integer(words[2], "a position", 0, kLargestNumber);
  if (!position) return position.error();
  const auto point = from_col333({static_cast<int>(*hexagon), static_cast<int>(*position)});
  if (!point)
    return Error{fmt::format("'{} {}' is not a point on the board of five rings", *hexagon, *position)};
  Step step{to_lower(words[0]), *point};
  words = words.subspan(kWordsInStep);
  return step;
}

Result<Action> take_action(std::span<const std::string_view>& words) {
  const std::string_view written_verb = words[0];
  const Result<Step> first = take_step(words);
  if (!first) return first.error();
  if (first->verb == "p") return Action::place(first->point);
  if (first->verb == "x") return Action::remove_ring(first->point);
  const bool is_move = first->verb == "s";
  if (!is_move && first->verb != "rs") return Error{"expected P, S, RS or X, not " + quote(written_verb)};

  if (words.empty() || !equals_ignoring_case(words[0], is_move ? "m" : "re")) {
    return Error{is_move ? "S must be followed by M" : "RS must be followed by RE"};
  }
  const Result<Step> second = take_step(words);
  if (!second) return second.error();
  const auto action =
      is_move ? Action::move(first->point, second->point) : Action::remove_row(first->point, second->point);
  if (action) return *action;
  return Error{fmt::format("{} to {} is not {}", to_string(first->point), to_string(second->point),
                           is_move ? "a move along a line" : "a row of five")};
}

}  // namespace

Col333Point to_col333(Point point) { return kPlaces[index_of(point)]; }

std::optional<Point> from_col333(Col333Point place) {
  if (place.hexagon < 0 || place.hexagon > kOutermostHexagon) return std::nullopt;
  if (place.position < 0 || place.position >= positions_on(place.hexagon)) return std::nullopt;
  return locate(place);
}

std::string to_col333(std::span<const Action> turn) {
  std::string text;
  const auto write = [&text](std::string_view verb, Point point) {
    const Col333Point place = to_col333(point);
    text += fmt::format("{}{} {} {}", text.empty() ? "" : " ", verb, place.hexagon, place.position);
  };
  for (const Action action : turn) {
    switch (action.kind()) {
      case ActionKind::kPlace: write("P", action.point()); break;
      case ActionKind::kMove:
        write("S", action.from());
        write("M", action.to());
        break;
      case ActionKind::kRemoveRow:
        write("RS", action.from());
        write("RE", action.to());
        break;
      case ActionKind::kRemoveRing: write("X", action.point()); break;
      case ActionKind::kPass:
      case ActionKind::kNone: break;
    }
  }
  return text;
}

Result<std::vector<Action>> parse_col333_turn(const Position& before, std::string_view text,
                                              Partial partial) {
  const std::vector<std::string_view> words = split_words(text);
  TurnBuilder turn(before);
  for (std::span<const std::string_view> rest = words; !rest.empty();) {
    const Result<Action> action = take_action(rest);
    if (!action) return action.error();
    if (const Status added = turn.add(*action); !added) return added.error();
  }
  return turn.finish(partial);
}

}  // namespace ringside
