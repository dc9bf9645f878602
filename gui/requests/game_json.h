// A game as the page sends and receives it: GameRecord in page/server/requests.js.
#pragma once

#include <nlohmann/json.hpp>
#include <vector>

#include "records/record.h"

namespace ringside::gui {

nlohmann::json tokens(const std::vector<Action>& actions);
nlohmann::json describe(const Record& record);
// Throws if the game is malformed or illegal.
Record record_from(const nlohmann::json& game);

}  // namespace ringside::gui
