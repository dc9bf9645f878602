// HTTP and WebSockets on the loopback interface. Boost.Beast is slow to compile, so it stays in
// transport.cpp, which decides nothing.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "platform/result.h"

namespace ringside::gui {

class Link;

struct HttpRequest {
  std::string method;
  std::string target;
  std::string host;
  std::optional<std::string> origin;
  bool wants_socket = false;
};

struct HttpResponse {
  int status = 0;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body;
  std::shared_ptr<Link> link;         // if set, the request becomes a WebSocket, and the above is ignored
  std::size_t max_message_bytes = 0;  // on that socket
};

class Transport {
 public:
  using Handler = std::function<HttpResponse(const HttpRequest&)>;

  // Port 0 takes any free one.
  static Result<std::unique_ptr<Transport>> listen(std::uint16_t port);
  virtual ~Transport() = default;

  virtual std::uint16_t port() const = 0;
  // Serves on this thread until SIGINT or SIGTERM.
  virtual void run(Handler handler) = 0;
};

}  // namespace ringside::gui
