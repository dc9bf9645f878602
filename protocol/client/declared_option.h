// An option as an engine declares it: "option name Hash type spin default 64 min 1 max 1024".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "platform/result.h"

namespace ringside {

struct DeclaredOption {
  std::string name;
  std::string description;  // from its type on

  // Refuses a value that the description rules out. What it leaves open is the engine's to judge.
  Status check(std::string_view value) const;
  // Its "default", "min" or "max", if that is a whole number.
  std::optional<std::int64_t> number(std::string_view field) const;
};

// Nothing for a line that declares none.
std::optional<DeclaredOption> parse_declared_option(std::string_view line);

}  // namespace ringside
