// Printing text that may hold a name, a path or an engine's words, none of which may steer the terminal.
#pragma once

#include <iostream>
#include <string_view>

#include "platform/text.h"

namespace ringside::cli {

// On standard output. JSON keeps its meaning.
inline void print(std::string_view text) { std::cout << escape_controls(text, "\n\t"); }

// A line on standard error.
inline void note(std::string_view message) {
  std::cerr << "ringside: " + escape_controls(message, "\n\t") + '\n';
}

}  // namespace ringside::cli
