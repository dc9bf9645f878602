// The running program itself: its file, standard streams, signals and sockets.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "platform/interruption.h"
#include "platform/result.h"

namespace ringside {

// Absolute.
Result<std::string> own_program_path();

// For a thousand threads that mostly wait on pipes. Where the system allows, later threads get small stacks,
// the allocator keeps few arenas, and the limit on open files is raised.
void make_room_for_many_threads();

// The first step of main(). Afterwards streams and files carry bytes unchanged, a terminal understands UTF-8
// and ANSI codes, and passing a limit on file sizes is an error like a full disk.
void prepare_streams();

bool standard_error_is_terminal();

// Whether the terminal was opened for this process alone, as after a double click on Windows.
bool was_started_from_desktop();

// From the first call on, Ctrl-C, a request to terminate and the loss of the terminal raise this instead of
// ending the process.
const Interruption& stop_signal();

// Ctrl-C and a request to terminate, for a library that waits for signals itself.
std::vector<int> stop_signal_numbers();

// A networking library's native handle, cast.
enum class SocketHandle : std::intptr_t {};

// Engines and the browser are child processes, and must not hold a port open.
void keep_from_children(SocketHandle socket);

// Before binding: lets a restart take the port at once, and never lets two servers share it.
void prepare_to_listen(SocketHandle socket);

}  // namespace ringside
