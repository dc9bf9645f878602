// The page's requests for records and reviews. Each has a socket of its own, and is one message, which is
// answered with any number of {"progress"} and then {"answer"} or {"error"}. page/server/requests.js has the
// shapes of both.
#pragma once

#include <functional>
#include <string_view>

#include "protocol/web/link.h"
#include "protocol/web/offer.h"

namespace ringside::web {

using Service = std::function<void(Link&)>;

// Empty if there is no such request. `offer` must outlive it.
Service find_request(std::string_view name, const Offer& offer);

}  // namespace ringside::web
