// The explorer, and threats. The page keeps the keys of its games' positions, and so sends only the games
// that matter.

#include "records/explorer.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "gui/requests/game_json.h"
#include "gui/requests/request.h"
#include "platform/text.h"
#include "protocol/ugi/replies.h"
#include "records/filter.h"
#include "records/placements.h"
#include "review/review.h"
#include "review/threat.h"

namespace ringside::gui {
namespace {

using nlohmann::json;

// Few enough bits for JavaScript's integers. A game that matches by chance is found out when it is sent.
std::int32_t short_key(Key key) { return static_cast<std::int32_t>(key >> 34); }

// A game that cannot be played has no keys, and does not keep the others from being explored.
json keys_of_line(const json& line) try {
  const Game game = game_in(line, "start");
  Position position = game.start();
  json keys = {short_key(position.key())};
  for (const Action action : game.actions()) {
    position.play(action);
    keys.push_back(short_key(position.key()));
  }
  return keys;
} catch (const std::runtime_error&) {
  return json::array();
}

json answer_explorer_index(const json& request, const Context& /*context*/) {
  json games = json::array();
  for (const json& game : request.at("games")) {
    const auto player = [&game](const char* side) {
      return name_key(game.at("names").at(side).get<std::string>());
    };
    games.push_back({{"keys", keys_of_line(game)},
                     {"players", {{"white", player("white")}, {"black", player("black")}}}});
  }
  return games;
}

json answer_explorer_position(const json& request, const Context& /*context*/) {
  const PositionMatcher matcher(position_in(request, "start"));
  json keys = json::array();
  for (const Key key : matcher.keys()) keys.push_back(short_key(key));
  return keys;
}

json explored_counts(const ResultCounts& results) {
  const std::optional<double> score = results.score();
  return {{"games", results.games},
          {"wins", results.wins},
          {"draws", results.draws},
          {"losses", results.losses},
          {"score", score ? json(*score) : json()}};
}

// Without lines, it explores the shipped games.
json answer_explore(const json& request, const Context& /*context*/) {
  Explorer explorer(position_in(request, "start"));
  json answer = {{"actions", json::array()}, {"next", json::array()}};
  if (request.contains("lines")) {
    for (const json& line : request.at("lines")) {
      const auto result = std::ranges::find(ugi::kResultNames, line.at("result").get<std::string>());
      if (result == ugi::kResultNames.end()) throw std::runtime_error("a game has an unknown result");
      const auto outcome = static_cast<Outcome>(result - ugi::kResultNames.begin());
      const auto match = explorer.add(game_in(line, "start"), outcome, line.at("count").get<std::uint32_t>());
      answer["next"].push_back(!match ? json() : json(match->next ? to_string(*match->next) : ""));
    }
  } else {
    for (const Record& record : shipped_games()) explorer.add(record.game, record.outcome());
  }
  answer["total"] = explored_counts(explorer.total());
  for (const auto& [action, results] : explorer.actions())
    answer["actions"].emplace_back(explored_counts(results))["action"] = to_string(action);
  return answer;
}

json answer_continuation(const json& request, const Context& /*context*/) {
  const Game game = game_in(request.at("game"), "start");
  const auto match = PositionMatcher(position_in(request, "start")).find(game);
  if (!match) throw std::runtime_error("that game does not reach this position");
  return tokens(PositionMatcher::continuation(game, *match));
}

json answer_placements(const json& /*request*/, const Context& /*context*/) {
  json answer = {{"summary", placement_summary()}};
  for (const PointStatistics& kind : shipped_point_statistics()) {
    for (const Point point : kind.points) answer["shares"][to_string(point)] = kind.share;
  }
  return answer;
}

json answer_threat(const json& request, const Context& context) {
  Analyser analyser("", context.stop);
  const Result<Threat> threat = find_threat(position_in(request, "start"), analyser, kDefaultReviewNodes);
  return {{"text", threat_text(threat)}, {"threat", json(threat_json(threat))}};
}

json answer_flippable(const json& request, const Context& /*context*/) {
  return flippable_json(position_in(request, "start"));
}

constexpr std::array kExplorerRequests = {
    Request{"explorer-index", answer_explorer_index},
    Request{"explorer-position", answer_explorer_position},
    Request{"explore", answer_explore},
    Request{"continuation", answer_continuation},
    Request{"placements", answer_placements},
    Request{"threat", answer_threat},
    Request{"flippable", answer_flippable},
};

}  // namespace

std::span<const Request> explorer_requests() { return kExplorerRequests; }

}  // namespace ringside::gui
