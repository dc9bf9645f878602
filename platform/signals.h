// Ctrl-C and its kin, as an orderly stop.
#pragma once

#include <vector>

#include "platform/interruption.h"

namespace ringside {

// From the first call on, Ctrl-C, a request to terminate and the loss of the terminal raise this instead of
// ending the process.
const Interruption& stop_signal();

// Ctrl-C and a request to terminate, for a library that waits for signals itself.
std::vector<int> stop_signal_numbers();

}  // namespace ringside
