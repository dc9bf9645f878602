#include "review/threat.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/rules/threats.h"
#include "records/turn_notation.h"

namespace ringside {
namespace {

std::vector<std::string> point_names(const std::vector<Point>& points) {
  std::vector<std::string> names;
  names.reserve(points.size());
  for (const Point point : points) names.push_back(to_string(point));
  return names;
}

std::string point_list(const std::vector<Point>& points) {
  std::string text;
  for (const Point point : points) text += ' ' + to_string(point);
  return points.empty() ? " none" : text;
}

std::string what_the_threat_does(const Threat& threat) {
  const std::vector<Action> turn = threat.turn();
  if (threat.skipped.phase() == Phase::kPass) return "have to pass";
  const std::string play = "play " + to_long_form(turn);
  const Side side = threat.skipped.actor();
  const Position after = after_all(threat.skipped, turn);
  if (after.outcome() == win_for(side)) return play + " and win";
  if (threat.reply.verdict == Proven::kWin)
    return fmt::format("{} and force a win in {} actions", play, threat.reply.line.size());
  return after.score(side) > threat.skipped.score(side) ? play + " and score a ring" : play;
}

std::string what_the_threat_costs(const Threat& threat) {
  const std::string_view side = side_name(opponent(threat.skipped.actor()));
  const long with = std::lround(100 * threat.value);
  const long without = std::lround(100 * threat.value_if_skipped);
  if (threat.value == 0) return fmt::format("{} loses even with the move.", side);
  if (with <= without)
    return fmt::format("That would cost {0} nothing: {0}'s chances are {1}% with the move, and {2}% without.",
                       side, with, without);
  return fmt::format("That would cost {} {} {}, from {}% to {}%.", side, with - without,
                     with - without == 1 ? "point" : "points", with, without);
}

}  // namespace

FlippableMarkers flippable_markers(const Position& position) {
  const Board& board = position.board();
  PerSide<Bitboard> open;
  for (const Side side : kSides)
    for_each_slot(flippable(board.reach(side)),
                  [&](unsigned slot) { open[side] |= mask_of(point_in(slot)); });
  FlippableMarkers markers;
  for (const Point point : kAllPoints) {
    for (const Side side : kSides) {
      if (contains(open[side], point)) markers.by[side].push_back(point);
    }
    if (contains(board.markers(), point) && !contains(open[Side::kWhite] | open[Side::kBlack], point))
      markers.by_nobody.push_back(point);
  }
  return markers;
}

Result<Threat> find_threat(const Position& position, Analyser& analyser, std::uint64_t nodes,
                           std::optional<double> value) {
  if (position.is_over()) return Error{"The game is over, so nothing is threatened."};
  if (position.phase() == Phase::kPlace)
    return Error{"Nothing is threatened until all the rings are placed."};
  if (position.removal_due())
    return Error{fmt::format("{} has a removal to make first.", side_name(position.actor()))};
  Setup setup = position.setup();
  setup.next_mover = opponent(position.actor());
  Threat threat{.skipped = Position::from_setup(setup, position.rules()).or_throw()};
  threat.reply = analyser.answer({threat.skipped, {}, nodes});
  threat.value = value ? *value : analyser.answer({position, {}, nodes}).value;
  threat.value_if_skipped = to_review_precision(1 - threat.reply.value);
  return threat;
}

std::string threat_text(const Result<Threat>& threat) {
  if (!threat) return threat.error().message;
  return fmt::format("If it were {0}'s move, {0} would {1}. {2}", side_name(threat->skipped.actor()),
                     what_the_threat_does(*threat), what_the_threat_costs(*threat));
}

std::string flippable_text(const Position& position) {
  if (position.marker_count() == 0) return "";
  const FlippableMarkers markers = flippable_markers(position);
  return fmt::format("White can flip:{}\nBlack can flip:{}\nNobody can flip:{}\n",
                     point_list(markers.by[Side::kWhite]), point_list(markers.by[Side::kBlack]),
                     point_list(markers.by_nobody));
}

nlohmann::ordered_json threat_json(const Result<Threat>& threat) {
  if (!threat) return nullptr;
  const std::vector<Action> turn = threat->turn();
  std::vector<std::string> actions(turn.size());
  std::ranges::transform(turn, actions.begin(), [](Action action) { return to_string(action); });
  return {{"turn", to_long_form(turn)},
          {"actions", actions},
          {"value", threat->value},
          {"value_if_skipped", threat->value_if_skipped},
          {"cost", threat->cost()}};
}

nlohmann::ordered_json flippable_json(const Position& position) {
  const FlippableMarkers markers = flippable_markers(position);
  return {{"white", point_names(markers.by[Side::kWhite])},
          {"black", point_names(markers.by[Side::kBlack])},
          {"nobody", point_names(markers.by_nobody)}};
}

}  // namespace ringside
