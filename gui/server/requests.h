// The page's requests for records and reviews. Each has a socket of its own, and is one message, which is
// answered with any number of {"progress"} and then {"answer"} or {"error"}. page/server/requests.js has the
// shapes of both.
#pragma once

#include <functional>
#include <string_view>

#include "gui/server/link.h"
#include "gui/server/offer.h"

namespace ringside::gui {

using Service = std::function<void(Link&)>;

// Empty if there is no such request. `offer` must outlive it.
Service find_request(std::string_view name, const Offer& offer);

}  // namespace ringside::gui
