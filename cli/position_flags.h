// The position that a subcommand starts from.
#pragma once

#include "cli/flags.h"
#include "engine/rules/position_string.h"

namespace ringside::cli {

// The flags `--position P` and `--variant NAME`.
class PositionFlags {
 public:
  explicit PositionFlags(Flags& flags) {
    flags.text("position P", position_, "a position string, 'startpos' or 'reference'");
    flags.text("variant NAME", variant_, "standard or blitz");
  }

  // Once the flags are parsed.
  Position position() const {
    const Rules rules{usable(parse_variant(variant_), "--variant")};
    if (position_ == "startpos") return Position(rules);
    const std::string text = position_ == "reference" ? to_string(reference_position()) : position_;
    return usable(parse_position(text, rules), "--position");
  }

 private:
  std::string position_ = "startpos";
  std::string variant_ = "standard";
};

}  // namespace ringside::cli
