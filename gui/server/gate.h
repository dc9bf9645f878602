// Who may talk to the server. Any site that the user visits can send requests to loopback, and any user of
// the machine can connect to it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "gui/server/transport.h"

namespace ringside::gui {

class Gate {
 public:
  // Makes a fresh token.
  explicit Gate(std::uint16_t port);

  const std::string& token() const { return token_; }
  std::string address() const;
  // For a browser's command line, which other users can read. It holds a ticket in place of the token.
  std::string one_time_address();
  // Whether a request is the first for that address.
  bool take_ticket(const HttpRequest& request);

  // What an admitted request asks for: nothing for the page, "/?token=T", and "a/b" for "/T/a/b".
  Result<std::string> admit(const HttpRequest& request) const;

 private:
  bool is_own_host(std::string_view host) const;

  std::uint16_t port_;
  std::string token_;
  std::optional<std::string> ticket_target_;
};

}  // namespace ringside::gui
