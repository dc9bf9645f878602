// What a request of the page is: a function from JSON to JSON, which knows no socket, thread or process, and
// so serves both `ringside gui` and the static site. page/server/requests.js has the shapes of the messages.
#pragma once

#include <cstdint>
#include <functional>
#include <nlohmann/json.hpp>
#include <span>
#include <stop_token>
#include <string_view>

#include "gui/requests/venue.h"

namespace ringside::gui {

struct Context {
  const Venue& venue;
  // Requested once the page no longer wants the answer. A loop that runs no search asks should_stop(), from
  // platform/host.h.
  std::stop_token stop;
  // Gives any value to the page's `onProgress`; usually the share that is done, from 0 to 1.
  std::function<void(nlohmann::json)> report_progress;
};

struct Request {
  enum class Body : std::uint8_t {
    kJson,
    kBytes,  // a file in any encoding, which arrives as a JSON string
  };

  std::string_view name;
  // To refuse, it throws: the page shows the exception's text. One from the JSON library means "malformed".
  nlohmann::json (*answer)(const nlohmann::json& request, const Context& context);
  Body body = Body::kJson;
};

// One for each file of requests. requests.cpp lists them.
std::span<const Request> setup_requests();
std::span<const Request> record_requests();
std::span<const Request> review_requests();
std::span<const Request> puzzle_requests();

}  // namespace ringside::gui
