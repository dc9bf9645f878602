#include "platform/host.h"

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

}  // namespace ringside
