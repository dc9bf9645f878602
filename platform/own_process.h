// The running program itself.
#pragma once

#include <string>

#include "platform/result.h"

namespace ringside {

// Absolute.
Result<std::string> own_program_path();

// For a thousand threads that mostly wait on pipes. Where the system allows, later threads get small stacks,
// the allocator keeps few arenas, and the limit on open files is raised.
void make_room_for_many_threads();

}  // namespace ringside
