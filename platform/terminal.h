// This process's standard streams, and the terminal behind them.
#pragma once

namespace ringside {

// The first step of main(). Afterwards streams and files carry bytes unchanged, a terminal understands UTF-8
// and ANSI codes, and passing a limit on file sizes is an error like a full disk.
void prepare_streams();

bool standard_error_is_terminal();

// Whether the terminal was opened for this process alone, as after a double click on Windows.
bool was_started_from_desktop();

}  // namespace ringside
