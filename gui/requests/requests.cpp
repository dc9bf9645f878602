#include "gui/requests/requests.h"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "gui/requests/request.h"
#include "platform/text.h"

namespace ringside::gui {
namespace {

using nlohmann::json;

constexpr std::array kFamilies = {
    setup_requests,
    record_requests,
    review_requests,
    puzzle_requests,
};

const Request* find_request(std::string_view name) {
  for (const auto family : kFamilies) {
    for (const Request& request : family()) {
      if (request.name == name) return &request;
    }
  }
  return nullptr;
}

}  // namespace

bool is_request(std::string_view name) { return find_request(name) != nullptr; }

void serve_request(std::string_view name, std::string_view message, const Venue& venue,
                   const std::stop_token& stop, const std::function<void(const std::string&)>& reply) {
  const auto send = [&reply](const char* kind, json content) {
    reply(json{{kind, std::move(content)}}.dump(-1, ' ', false, json::error_handler_t::replace));
  };
  const Context context{venue, stop, [&send](json progress) { send("progress", std::move(progress)); }};
  try {
    const Request* request = find_request(name);
    if (request == nullptr) throw std::runtime_error("there is no request " + quote(name));
    const json body = request->body == Request::Body::kBytes ? json(message) : json::parse(message);
    send("answer", request->answer(body, context));
  } catch (const json::exception&) {
    send("error", fmt::format("the {} request is malformed", name));
  } catch (const std::exception& error) {
    send("error", error.what());
  }
}

}  // namespace ringside::gui
