// What a networking library leaves to each system.
#pragma once

#include <cstdint>

namespace ringside {

// The library's native handle, cast.
enum class SocketHandle : std::intptr_t {};

// Engines and the browser are child processes, and must not hold a port open.
void keep_from_children(SocketHandle socket);

// Before binding: lets a restart take the port at once, and never lets two servers share it.
void prepare_to_listen(SocketHandle socket);

}  // namespace ringside
