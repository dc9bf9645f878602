// The engine's options, on the command line of a subcommand that searches.
#pragma once

#include "cli/flags.h"
#include "engine/engine.h"

namespace ringside::cli {

// The flag `--option NAME=VALUE...`.
class EngineFlags {
 public:
  explicit EngineFlags(Flags& flags);

  // Sets the options once the flags are parsed, and gets the engine ready to search.
  void prepare(Engine& engine) const;

 private:
  std::vector<std::vector<std::string>> groups_;
};

}  // namespace ringside::cli
