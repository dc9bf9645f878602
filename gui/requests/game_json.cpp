#include "gui/requests/game_json.h"

#include <algorithm>
#include <stdexcept>

#include "engine/rules/position_string.h"
#include "protocol/ugi/replies.h"

namespace ringside::gui {

using nlohmann::json;

json tokens(const std::vector<Action>& actions) {
  json list = json::array();
  for (const Action action : actions) list.push_back(to_string(action));
  return list;
}

json describe(const Record& record) {
  return {{"names", {{"white", record.names[Side::kWhite]}, {"black", record.names[Side::kBlack]}}},
          {"variant", to_string(record.game.start().rules().variant)},
          {"start", to_string(record.game.start())},
          {"actions", tokens(record.game.actions())},
          {"result", ugi::kResultNames.at(static_cast<std::size_t>(record.outcome()))},
          {"termination", record.termination()}};
}

Record record_from(const json& game) {
  const auto text = [](const json& value) { return value.get<std::string>(); };
  const Rules rules{parse_variant(text(game.at("variant"))).or_throw()};
  Record record{Game(parse_position(text(game.at("start")), rules).or_throw())};
  for (const json& token : game.at("actions"))
    record.game.play(parse_action(text(token)).or_throw()).or_throw();
  record.names = {{text(game.at("names").at("white")), text(game.at("names").at("black"))}};
  const auto result = std::ranges::find(ugi::kResultNames, text(game.at("result")));
  if (result == ugi::kResultNames.end()) throw std::runtime_error("the game has an unknown result");
  record.declared_outcome = static_cast<Outcome>(result - ugi::kResultNames.begin());
  record.declared_termination = text(game.at("termination"));
  return record;
}

}  // namespace ringside::gui
