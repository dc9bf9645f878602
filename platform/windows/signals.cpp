#include "platform/signals.h"

#include <csignal>

#include "platform/windows/system.h"

namespace ringside {
namespace {

const Interruption& interruption() {
  static const Interruption instance;
  return instance;
}

// It runs on a thread of its own.
BOOL WINAPI on_console_event(DWORD event) {
  interruption().raise();
  // When the window is closed, the process ends as soon as this returns.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

const Interruption& stop_signal() {
  const Interruption& stop = interruption();
  SetConsoleCtrlHandler(on_console_event, TRUE);
  return stop;
}

std::vector<int> stop_signal_numbers() { return {SIGINT, SIGTERM, SIGBREAK}; }

}  // namespace ringside
