#include <iostream>

#include "cli/commands.h"
#include "protocol/ugi/session.h"

namespace ringside::cli {

int run_ugi() {
  std::ios::sync_with_stdio(false);
  ugi::Session([](std::string_view line) { std::cout << line << '\n' << std::flush; }).run(std::cin);
  return kExitDone;
}

}  // namespace ringside::cli
