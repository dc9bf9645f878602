// Answers each request: with a file of the page, a refusal, or a socket that has a thread to serve it.
#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <thread>

#include "gui/requests/request.h"
#include "gui/server/gate.h"
#include "gui/server/link.h"

namespace ringside::gui {

using Service = std::function<void(Link&)>;

// When it goes, every search is stopped and every outside engine is ended.
class Server {
 public:
  Server(std::uint16_t port, ServerOptions options) : gate_(port), options_(std::move(options)) {}

  std::string address() const { return gate_.address(); }
  std::string one_time_address() { return gate_.one_time_address(); }
  HttpResponse respond(const HttpRequest& request);

 private:
  struct Worker {
    std::atomic<bool> is_done = false;
    std::jthread thread;
  };

  HttpResponse send_file(std::string_view path) const;
  HttpResponse open_socket(std::string_view path);
  Service request_service(const Request* request) const;
  Service find_service(std::string_view path) const;

  Gate gate_;
  ServerOptions options_;
  std::list<Worker> workers_;
};

}  // namespace ringside::gui
