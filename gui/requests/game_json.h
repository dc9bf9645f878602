// A game as the page sends and receives it: GameRecord in page/client/requests.js.
#pragma once

#include <nlohmann/json.hpp>
#include <string_view>
#include <vector>

#include "records/record.h"

namespace ringside::gui {

std::string_view result_name(Outcome outcome);
// The number of the node that a node of a tree follows. Throws unless it is among the `known` so far.
std::size_t parent_of(const nlohmann::json& node, std::size_t known);

// The position that an object has in its field `name`, under its variant; and that with its actions played.
Position position_in(const nlohmann::json& object, const char* name);
Game game_in(const nlohmann::json& object, const char* start_name);

nlohmann::json tokens(const std::vector<Action>& actions);
nlohmann::json describe(const Record& record);
// Throws if the game is malformed or illegal.
Record record_from(const nlohmann::json& game);

}  // namespace ringside::gui
