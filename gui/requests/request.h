// What a request of the page is: a function from JSON to JSON, which knows no socket, thread or process, and
// so serves both `ringside gui` and the static site. page/client/ has the shapes of the messages.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/client/client.h"

namespace ringside::gui {

inline constexpr std::string_view kBuiltInEngineName = "Ringside";

struct OutsideEngine {
  std::string name;
  ClientSettings settings;
};

// What the command line gives the page, which itself can name no program and no file. The site has none of
// it.
struct ServerOptions {
  std::vector<OutsideEngine> engines;  // the page numbers them from 1; the built-in one is 0
  std::optional<std::filesystem::path> tournament;
  std::optional<std::filesystem::path> library;  // without a folder, the browser keeps it
};

struct Context {
  const ServerOptions& options;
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

// One for each file of requests.
std::span<const Request> position_requests();
std::span<const Request> record_requests();
std::span<const Request> explorer_requests();
std::span<const Request> review_requests();
std::span<const Request> puzzle_requests();

// Null if there is none of that name.
const Request* find_request(std::string_view name);

using Reply = std::function<void(const std::string&)>;

// These reply, on this thread, with any number of {"progress"} and then one {"answer"} or {"error"}.
void serve_request(const Request& request, std::string_view message, const ServerOptions& options,
                   const std::stop_token& stop, const Reply& reply);
void serve_request(std::string_view name, std::string_view message, const ServerOptions& options,
                   const std::stop_token& stop, const Reply& reply);

}  // namespace ringside::gui
