// Ctrl-C and its kin, as an orderly stop.
#pragma once

#include "platform/descriptor.h"

namespace ringside::cli {

// From the first call on, SIGINT, SIGTERM and SIGHUP raise this instead of ending the process.
const Interruption& stop_signal();

}  // namespace ringside::cli
