#include "tests/helpers/patterns.h"

#include <regex>

namespace ringside::test {

bool has_match(const std::string& text, const std::string& pattern) {
  return std::regex_search(text, std::regex(pattern, std::regex::extended));
}

}  // namespace ringside::test
