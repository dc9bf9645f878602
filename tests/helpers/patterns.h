// Matchers for POSIX extended regular expressions. GoogleMock's own know no brackets or alternatives on
// Windows.
#pragma once

#include <gmock/gmock.h>

#include <string>

namespace ringside::test {

bool has_match(const std::string& text, const std::string& pattern);

MATCHER_P(ContainsPattern, pattern, "") { return has_match(std::string(arg), pattern); }
MATCHER_P(MatchesPattern, pattern, "") {
  return has_match(std::string(arg), std::string("^(") + pattern + ")$");
}

}  // namespace ringside::test
