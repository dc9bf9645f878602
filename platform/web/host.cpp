#include "platform/host.h"

// The linker takes these from imports.js.
extern "C" {
void host_yield();
int host_next_size();  // negative if there is no message
void host_take(char* bytes);
void host_send(const char* bytes, std::size_t size);
}

namespace ringside {
namespace {

using Clock = std::chrono::steady_clock;

// There is one host, and one thread.
struct Listener {
  void (*listen)() = nullptr;
  std::chrono::milliseconds interval{};
  Clock::time_point due;
} listener;

}  // namespace

void listen_to_host(void (*listen)(), std::chrono::milliseconds interval) {
  listener = {listen, interval, Clock::now() + interval};
}

void heed_host() {
  if (listener.listen == nullptr || Clock::now() < listener.due) return;
  listener.listen();
  listener.due = Clock::now() + listener.interval;
}

void yield_to_host() { host_yield(); }

std::optional<std::string> receive_from_host() {
  const int size = host_next_size();
  if (size < 0) return std::nullopt;
  std::string message(size, '\0');
  host_take(message.data());
  return message;
}

void send_to_host(std::string_view message) { host_send(message.data(), message.size()); }

}  // namespace ringside
