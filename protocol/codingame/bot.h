// Playing as a bot in CodinGame's protocol.
#pragma once

#include <iosfwd>

#include "engine/engine.h"

namespace ringside {

// Plays until the input ends, and thinks for at most `turn_time` in a turn. An error names the line at fault.
Status play_codingame(Engine& engine, std::istream& input, std::ostream& output, Milliseconds turn_time);

}  // namespace ringside
