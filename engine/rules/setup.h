// A position that is still being built by hand: reading one, and what it lacks.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/rules/position.h"

namespace ringside {

struct SetupFault {
  std::string cure;    // like "Black needs another ring"
  std::string reason;  // empty if the cure says it all

  std::string message() const { return reason.empty() ? cure : cure + ", since " + reason; }
};

// Why Position::from_setup() would refuse it.
std::optional<SetupFault> find_setup_fault(const Setup& setup, Rules rules);

// A position string's fields, which need not make a position.
Result<Setup> parse_setup(std::string_view text, Rules rules);

}  // namespace ringside
