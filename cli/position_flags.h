// The position that a subcommand starts from.
#pragma once

#include "cli/flags.h"
#include "engine/rules/position_string.h"

namespace ringside::cli {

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
    const Rules rules{usable(parse_variant(variant_), "--variant")};
    if (position_ == "startpos") return Position(rules);
    const std::string text = position_ == "reference" ? to_string(reference_position()) : position_;
    return usable(parse_position(text, rules), "--position");
  }

 private:
  std::string position_;
  std::string variant_ = "standard";
};

}  // namespace ringside::cli
