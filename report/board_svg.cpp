#include "report/board_svg.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "engine/rules/game.h"
#include "engine/rules/legality.h"

namespace ringside {
namespace {

constexpr double kSpacing = 40;
constexpr double kArrowHead = 13;
constexpr std::string_view kBoardBox = "-220 -216 430 442";

struct Spot {
  double x = 0;
  double y = 0;
};

// Columns are upright, and f6 is at the origin.
Spot spot_of(double column, double row) {
  constexpr int kCentre = kGridSize / 2;
  return {(column - kCentre) * kSpacing * std::numbers::sqrt3 / 2,
          ((column - kCentre) / 2 - (row - kCentre)) * kSpacing};
}

Spot spot_of(Point point) { return spot_of(coordinates_of(point).column, coordinates_of(point).row); }

std::string segment(Spot from, Spot to) {
  return fmt::format("M{:.1f} {:.1f}L{:.1f} {:.1f}", from.x, from.y, to.x, to.y);
}

std::string path(std::string_view style, std::string_view steps) {
  return fmt::format(R"(<path class="{}" d="{}"/>)", style, steps);
}

std::string circle(std::string_view style, Spot centre, double radius) {
  return fmt::format(R"(<circle class="{}" cx="{:.1f}" cy="{:.1f}" r="{}"/>)", style, centre.x, centre.y,
                     radius);
}

std::string label(Spot centre, std::string_view text) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" dy="5">{}</text>)", centre.x, centre.y, text);
}

std::string piece_svg(Piece piece, Spot centre) {
  switch (piece) {
    case Piece::kWhiteMarker: return circle("marker white", centre, 11);
    case Piece::kBlackMarker: return circle("marker black", centre, 11);
    case Piece::kWhiteRing: return circle("rim", centre, 14) + circle("ring white", centre, 14);
    case Piece::kBlackRing: return circle("rim", centre, 14) + circle("ring black", centre, 14);
    case Piece::kEmpty: break;
  }
  return "";
}

std::string arrow(Spot from, Spot to) {
  const double heading = std::atan2(to.y - from.y, to.x - from.x);
  std::string steps = segment(from, to);
  for (const double barb : {heading - 0.5, heading + 0.5}) {
    steps += segment(to, {to.x - kArrowHead * std::cos(barb), to.y - kArrowHead * std::sin(barb)});
  }
  return path("arrow", steps);
}

std::string cross(Spot centre) {
  constexpr double kArm = 7;
  return path("arrow", segment({centre.x - kArm, centre.y - kArm}, {centre.x + kArm, centre.y + kArm}) +
                           segment({centre.x - kArm, centre.y + kArm}, {centre.x + kArm, centre.y - kArm}));
}

std::string action_svg(Action action) {
  switch (action.kind()) {
    case ActionKind::kPlace: return circle("arrow", spot_of(action.point()), 14);
    case ActionKind::kMove: return arrow(spot_of(action.from()), spot_of(action.to()));
    case ActionKind::kRemoveRow: return path("row", segment(spot_of(action.from()), spot_of(action.to())));
    case ActionKind::kRemoveRing: return cross(spot_of(action.point()));
    case ActionKind::kPass:
    case ActionKind::kNone: break;
  }
  return "";
}

std::string turn_svg(std::string_view style, std::span<const Action> turn) {
  std::string svg;
  for (const Action action : turn) svg += action_svg(action);
  return fmt::format(R"(<g class="{}">{}</g>)", style, svg);
}

std::string grid_svg() {
  constexpr double kLabelGap = 0.75;
  std::string lines;
  std::string labels;
  for (const Point point : kAllPoints) {
    const auto [column, row] = coordinates_of(point);
    for (const Coordinates step : kAxisSteps) {
      const std::optional<Point> next = point_at({column + step.column, row + step.row});
      if (next) lines += segment(spot_of(point), spot_of(*next));
    }
    const std::string name = to_string(point);
    if (!point_at({column, row - 1})) labels += label(spot_of(column, row - kLabelGap), name.substr(0, 1));
    if (!point_at({column - 1, row})) labels += label(spot_of(column - kLabelGap, row), name.substr(1));
  }
  return path("lines", lines) + labels;
}

std::string pieces_svg(const Position& position) {
  std::string pieces;
  for (const Point point : kAllPoints) pieces += piece_svg(position.at(point), spot_of(point));
  return pieces;
}

std::string_view result_of(const Position& last) {
  if (last.outcome() == Outcome::kDraw) return "a draw";
  return last.outcome() == Outcome::kWhiteWins ? "White wins" : "Black wins";
}

}  // namespace

// A notebook may put an image inline, where these rules reach the whole page, so each names our class.
std::string_view board_style() {
  return R"css(
.ringside rect { fill: #c3cfdb; }
.ringside .lines { stroke: #7b8a9a; }
.ringside text { fill: #44515f; font: 14px sans-serif; text-anchor: middle; }
.ringside .marker, .ringside .rim { stroke: #2a323b; }
.ringside .marker.white { fill: #fff; } .ringside .marker.black { fill: #1b2026; }
.ringside .rim { fill: none; stroke-width: 7.5; } .ringside .ring { fill: none; stroke-width: 5.5; }
.ringside .ring.white { stroke: #fff; } .ringside .ring.black { stroke: #1b2026; }
.ringside .best, .ringside .played, .ringside .evidence { fill: none; stroke-width: 4; stroke-linecap: round; }
.ringside .best { stroke: #0b9e57; } .ringside .evidence { stroke: #f58a07; }
.ringside .played { stroke: #e03131; stroke-width: 6; }
.ringside .row { stroke-width: 30; opacity: .25; }
)css";
}

std::string board_definitions() {
  return fmt::format(
      R"(<svg class="shared" aria-hidden="true"><defs><g id="grid" class="ringside">{}</g></defs></svg>)",
      grid_svg());
}

std::string board_svg(const Position& position, std::span<const Action> played, std::span<const Action> best,
                      std::span<const Action> evidence) {
  return fmt::format(R"(<svg class="board" viewBox="{}" role="img" aria-label="The board before {}">)"
                     R"(<g class="ringside"><use href="#grid"/>{}{}{}{}</g></svg>)",
                     kBoardBox, to_string(played), pieces_svg(position), turn_svg("evidence", evidence),
                     turn_svg("played", played), turn_svg("best", best));
}

std::string empty_board_svg() {
  std::string pieces;
  for (const Piece piece : {Piece::kWhiteMarker, Piece::kBlackMarker, Piece::kWhiteRing, Piece::kBlackRing})
    pieces += fmt::format(R"(<g id="piece-{}" class="ringside">{}</g>)", static_cast<int>(piece),
                          piece_svg(piece, {}));
  std::string points;
  for (const Point point : kAllPoints) {
    points += fmt::format(R"(<use data-point="{}" x="{:.1f}" y="{:.1f}"/>)", to_string(point),
                          spot_of(point).x, spot_of(point).y);
  }
  return fmt::format(R"(<svg class="board" viewBox="{}" role="img" aria-label="The board"><defs>{}</defs>)"
                     R"(<g class="ringside">{}<g class="best"><path class="arrow row"/></g>{}</g></svg>)",
                     kBoardBox, pieces, grid_svg(), points);
}

std::string position_svg(const Position& position, std::span<const Action> actions) {
  std::string duty = describe_duty(position);
  if (position.is_over()) duty = fmt::format("The game is over: {}", result_of(position));
  const std::string scores =
      fmt::format("White {}, Black {}, of {} to win; {} markers left", position.score(Side::kWhite),
                  position.score(Side::kBlack), position.rules().winning_score(), position.markers_left());
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" class="ringside" width="430" height="486" )"
      R"(viewBox="-220 -216 430 486" role="img" aria-label="A YINSH board. {}"><style>{}</style>)"
      R"(<rect x="-220" y="-216" width="430" height="486" rx="6"/>{}{}{}{}{}</svg>)",
      duty, board_style(), grid_svg(), pieces_svg(position), turn_svg("best", actions), label({0, 234}, duty),
      label({0, 254}, scores));
}

}  // namespace ringside
