// The page's requests, as a transport sees them: one message in, and replies out.
#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <string_view>

#include "gui/requests/venue.h"

namespace ringside::gui {

bool is_request(std::string_view name);

// Replies, on this thread, with any number of {"progress"} and then one {"answer"} or {"error"}.
void serve_request(std::string_view name, std::string_view message, const Venue& venue,
                   const std::stop_token& stop, const std::function<void(const std::string&)>& reply);

}  // namespace ringside::gui
