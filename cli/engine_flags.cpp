#include "cli/engine_flags.h"

#include "protocol/client/keys.h"

namespace ringside::cli {

EngineFlags::EngineFlags(Flags& flags) {
  flags.groups("option NAME=VALUE...", groups_, "the engine's UGI options, such as Threads=4 Hash=256");
}

void EngineFlags::prepare(Engine& engine) const {
  for (const auto& [name, value] : usable(parse_keys(joined(groups_)), "--option")) {
    usable(engine.set_option(name, value), "--option");
  }
  engine.prepare().or_throw();
}

}  // namespace ringside::cli
