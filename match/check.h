// Finding where an engine departs from UGI, or from the rules.
#pragma once

#include "protocol/client/client.h"

namespace ringside {

struct CheckResult {
  enum class Grade : std::uint8_t { kPassed, kWarning, kFailed, kSkipped };

  std::string_view subject;
  Grade grade = Grade::kPassed;
  std::string detail;
  // Why a match can do without it; empty if it cannot.
  std::string_view dispensable;
};

// Reports each check as it ends. The engine is restarted after a failure, so that one fault hides no other.
// Only what the protocol itself asks for can fail; what it recommends gives a warning. Throws Interrupted.
void check_engine(const ClientSettings& settings, const std::function<void(const CheckResult&)>& report);

}  // namespace ringside
