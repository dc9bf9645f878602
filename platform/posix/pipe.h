// Pipes, and the Interruption that is made of one.
#pragma once

#include "platform/interruption.h"
#include "platform/posix/descriptor.h"

namespace ringside {

// No child inherits either end by accident. Throws std::system_error when descriptors run out.
struct Pipe {
  Pipe();

  Descriptor reading;
  Descriptor writing;
};

// Readable once raised.
struct Interruption::Flag : Pipe {};

}  // namespace ringside
