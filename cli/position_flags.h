// The position that a subcommand starts from.
#pragma once

#include "cli/flags.h"
#include "engine/rules/position_string.h"

namespace ringside::cli {

// What --position was given. Throws UsageError.
inline Position position_named(const std::string& name, Rules rules) {
  if (name == "startpos") return Position(rules);
  return usable(parse_position(name == "reference" ? to_string(reference_position()) : name, rules),
                "--position");
}

// The flags `--position P` and `--variant NAME`.
class PositionFlags {
 public:
  // With no `usual` position, the flag has no default.
  explicit PositionFlags(Flags& flags, std::string usual = "startpos") : position_(std::move(usual)) {
    flags.text("position P", position_, "a position string, 'startpos' or 'reference'");
    flags.text("variant NAME", variant_, "standard or blitz");
  }

  // Once the flags are parsed.
  Position position() const {
    return position_named(position_, Rules{usable(parse_variant(variant_), "--variant")});
  }

 private:
  std::string position_;
  std::string variant_ = "standard";
};

}  // namespace ringside::cli
