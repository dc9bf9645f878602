// Sharing one thread with the host. As WebAssembly, Ringside has no threads: while it works, its host can be
// heard only when the work itself listens. Everywhere else these calls cost nothing.
#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

namespace ringside {

#ifdef __EMSCRIPTEN__
inline constexpr bool kHasThreads = false;
// Lets the host do what another thread would, such as request a stop. It is cheap enough to call every few
// microseconds, and long work must call it at least every few milliseconds. Every search does.
void heed_host();
// From now on heed_host() calls `listen`, once in each `interval`.
void listen_to_host(void (*listen)(), std::chrono::milliseconds interval);

// Messages to and from the JavaScript that hosts the program. gui/wasm/program.js is their other end.
// Gives the host a moment to collect what has been sent to it.
void yield_to_host();
// The oldest message that the host has collected; it never waits.
std::optional<std::string> receive_from_host();
void send_to_host(std::string_view message);
#else
inline constexpr bool kHasThreads = true;
inline void heed_host() {}
#endif

// What a long loop asks, in place of `stop.stop_requested()`.
inline bool should_stop(const std::stop_token& stop) {
  heed_host();
  return stop.stop_requested();
}

}  // namespace ringside
