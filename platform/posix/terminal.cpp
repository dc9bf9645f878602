#include "platform/terminal.h"

#include <unistd.h>

#include <csignal>

namespace ringside {

void prepare_streams() { std::signal(SIGXFSZ, SIG_IGN); }

bool standard_error_is_terminal() { return isatty(STDERR_FILENO) != 0; }

bool was_started_from_desktop() { return false; }

}  // namespace ringside
