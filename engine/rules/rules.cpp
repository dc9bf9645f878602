#include "engine/rules/rules.h"

#include "platform/text.h"

namespace ringside {

std::string_view to_string(Variant variant) { return variant == Variant::kBlitz ? "blitz" : "standard"; }

Result<Variant> parse_variant(std::string_view name) {
  for (const Variant variant : {Variant::kStandard, Variant::kBlitz}) {
    if (equals_ignoring_case(name, to_string(variant))) return variant;
  }
  return Error{"the variant must be standard or blitz, not " + quote(name)};
}

std::string_view to_string(Ending ending) {
  switch (ending) {
    case Ending::kRings: return "rings";
    case Ending::kMarkers: return "markers";
    case Ending::kBlocked: return "blocked";
    case Ending::kNone: break;
  }
  return "none";
}

}  // namespace ringside
