// The rules, for a page that knows none. page/client/referee.js has the shapes of the messages.

#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/rules/legality.h"
#include "engine/rules/movegen.h"
#include "engine/rules/position_string.h"
#include "engine/rules/setup.h"
#include "gui/requests/game_json.h"
#include "gui/requests/limits.h"
#include "gui/requests/request.h"

namespace ringside::gui {
namespace {

using nlohmann::json;

// In the order of Phase.
constexpr std::array kDutyNames = {"place", "move", "row", "ring", "pass", "over"};

json describe_position(const Position& position) {
  json legal = json::array();
  for (const Action action : legal_actions(position)) legal.push_back(to_string(action));
  return {{"text", to_string(position)},
          {"actor", position.actor() == Side::kWhite ? "white" : "black"},
          {"duty", kDutyNames.at(static_cast<std::size_t>(position.phase()))},
          {"legal", std::move(legal)},
          {"result", result_name(position.outcome())}};
}

json describe_fault(const std::string& message, const json& cure = json()) {
  return {{"fault", {{"message", message}, {"cure", cure}}}};
}

// The start's position and then each node's, or the first fault. Each action is played once.
json answer_positions(const json& request, const Context& /*context*/) {
  const Rules rules{parse_variant(request.at("variant").get<std::string>()).or_throw()};
  const Result<Setup> setup = parse_setup(request.at("start").get<std::string>(), rules);
  if (!setup) return describe_fault(setup.error().message);
  if (const auto fault = find_setup_fault(*setup, rules))
    return describe_fault(fault->message(), fault->cure);

  const json& nodes = request.at("nodes");
  if (nodes.size() > kMaxPositions) throw std::runtime_error("too many positions are asked for at once");
  std::vector<Position> positions = {Position::from_setup(*setup, rules).or_throw()};
  positions.reserve(nodes.size() + 1);
  for (const json& node : nodes) {
    const Position& before = positions[parent_of(node, positions.size())];
    const Result<Action> action = parse_legal_action(before, node.at("action").get<std::string>());
    if (!action) return describe_fault(action.error().message);
    positions.push_back(before.after(*action));
  }
  json described = json::array();
  for (const Position& position : positions) described.push_back(describe_position(position));
  return {{"positions", std::move(described)}};
}

constexpr std::array kPositionRequests = {Request{"positions", answer_positions}};

}  // namespace

std::span<const Request> position_requests() { return kPositionRequests; }

}  // namespace ringside::gui
