#include "gui/server/gate.h"

#include <fmt/format.h>

#include <random>

#include "platform/text.h"

namespace ringside::gui {
namespace {

constexpr std::string_view kPagePrefix = "/?token=";
constexpr std::uint16_t kImpliedPort = 80;

// 128 bits from the system's source of randomness.
std::string fresh_token() {
  std::random_device device;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", device(), device(), device(), device());
}

// Takes as long wherever the first difference is.
bool is_secret(std::string_view text, std::string_view secret) {
  if (text.size() != secret.size()) return false;
  int differences = 0;
  for (std::size_t index = 0; index < text.size(); ++index) differences |= text[index] ^ secret[index];
  return differences == 0;
}

}  // namespace

Gate::Gate(std::uint16_t port) : port_(port), token_(fresh_token()) {}

std::string Gate::address() const {
  return fmt::format("http://127.0.0.1:{}{}{}", port_, kPagePrefix, token_);
}

std::string Gate::one_time_address() {
  ticket_target_ = "/?ticket=" + fresh_token();
  return fmt::format("http://127.0.0.1:{}{}", port_, *ticket_target_);
}

bool Gate::take_ticket(const HttpRequest& request) {
  if (!ticket_target_ || !is_own_host(request.host) || !is_secret(request.target, *ticket_target_))
    return false;
  ticket_target_.reset();
  return true;
}

Result<std::string> Gate::admit(const HttpRequest& request) const {
  // Another name that resolves to loopback is how DNS rebinding gets in.
  if (!is_own_host(request.host)) return Error{"This server answers only to 127.0.0.1 and localhost."};
  if (request.origin && !equals_ignoring_case(*request.origin, "http://" + request.host)) {
    return Error{"This server answers only its own page."};
  }
  const std::string_view target = request.target;
  if (target.starts_with(kPagePrefix) && is_secret(target.substr(kPagePrefix.size()), token_))
    return std::string();
  const std::size_t slash = target.find('/', 1);
  if (slash != std::string_view::npos && is_secret(target.substr(1, slash - 1), token_)) {
    return std::string(target.substr(slash + 1));
  }
  return Error{
      "Open the whole address that 'ringside gui' printed: its token changes at every start.\n"
      "Your game will be there."};
}

bool Gate::is_own_host(std::string_view host) const {
  const std::size_t colon = host.find(':');
  const std::string_view name = host.substr(0, colon);
  const bool is_own_port = colon == std::string_view::npos ? port_ == kImpliedPort
                                                           : host.substr(colon + 1) == std::to_string(port_);
  return is_own_port && (name == "127.0.0.1" || equals_ignoring_case(name, "localhost"));
}

}  // namespace ringside::gui
