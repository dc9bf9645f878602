// What the WebAssembly program does for program.js. An instance serves one engine, or one request at a time.

#include <deque>
#include <string>
#include <vector>

#include "engine/support/thread_team.h"
#include "gui/requests/request.h"
#include "platform/host.h"
#include "protocol/ugi/session.h"

namespace ringside::gui {
namespace {

// A UGI session on one thread. A search runs within its `go`, and the commands that arrive meanwhile are
// handled from within the search, as far as the first that has to wait for it.
class LoneSession {
 public:
  // Handles every command that has arrived. False after `quit`.
  bool serve() {
    while (collect()) {
      const std::string command = std::move(commands_.front());
      commands_.pop_front();
      is_blocked_ = false;
      if (!session_.handle(command)) return false;
    }
    return true;
  }

  void serve_during_search() {
    yield_to_host();
    while (!is_blocked_ && collect()) {
      // A command that has to wait is handled again later, and must not reply twice.
      withheld_.emplace();
      try {
        session_.handle(commands_.front());
        commands_.pop_front();
        for (const std::string& line : *withheld_) send_to_host(line);
      } catch (const WouldWaitForItself&) {
        is_blocked_ = true;
      }
      withheld_.reset();
    }
  }

 private:
  // Whether a command is waiting.
  bool collect() {
    while (std::optional<std::string> command = receive_from_host()) commands_.push_back(std::move(*command));
    return !commands_.empty();
  }

  void reply(std::string_view line) {
    if (withheld_) {
      withheld_->emplace_back(line);
    } else {
      send_to_host(line);
    }
  }

  std::deque<std::string> commands_;
  std::optional<std::vector<std::string>> withheld_;
  bool is_blocked_ = false;
  ugi::Session session_{[this](std::string_view line) { reply(line); }};
};

}  // namespace

// Both yield to the host once in each interval of work.

extern "C" bool ringside_serve_engine(int interval_ms) {
  static LoneSession session;
  listen_to_host([] { session.serve_during_search(); }, std::chrono::milliseconds(interval_ms));
  return session.serve();
}

// The host has two messages: the request's name and its body. To cancel, it ends the whole instance.
extern "C" void ringside_serve_request(int interval_ms) {
  listen_to_host(yield_to_host, std::chrono::milliseconds(interval_ms));
  const std::string name = receive_from_host().value_or("");
  serve_request(name, receive_from_host().value_or(""), {}, {}, send_to_host);
}

}  // namespace ringside::gui
