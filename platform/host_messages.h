// Messages between WebAssembly and the JavaScript that hosts it. Only web/ implements these, and
// gui/wasm/program.js is their other end.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ringside {

// Gives the host a moment to collect what has been sent to it.
void yield_to_host();
// The oldest message that the host has collected; it never waits.
std::optional<std::string> receive_from_host();
void send_to_host(std::string_view message);

}  // namespace ringside
