#include "platform/signals.h"

#include <cerrno>
#include <csignal>

namespace ringside {
namespace {

const Interruption& interruption() {
  static const Interruption instance;
  return instance;
}

void on_signal(int /*number*/) {
  const int saved = errno;
  interruption().raise();
  errno = saved;
}

}  // namespace

const Interruption& stop_signal() {
  const Interruption& stop = interruption();
  std::signal(SIGINT, on_signal);
  std::signal(SIGTERM, on_signal);
  // `nohup` has asked for a hang-up to be ignored.
  if (std::signal(SIGHUP, on_signal) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
  return stop;
}

std::vector<int> stop_signal_numbers() { return {SIGINT, SIGTERM}; }

}  // namespace ringside
