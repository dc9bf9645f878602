// Settings written as KEY=VALUE words.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "platform/result.h"

namespace ringside {

// In the order given, which matters for an engine's options.
using Keys = std::vector<std::pair<std::string, std::string>>;

enum class Comments : std::uint8_t { kNone, kAfterHash };

// Words between spaces. Quotes of either kind keep spaces, and the other kind of quote, within a word.
// Nothing is an escape, since Windows' paths have backslashes.
Result<std::vector<std::string>> split_quoted(std::string_view text, Comments comments);

// The words of all of the groups, for a flag that may be repeated.
std::vector<std::string> joined(const std::vector<std::vector<std::string>>& groups);

// Refuses a key that is given twice, and anything that is not one line of UTF-8.
Result<Keys> parse_keys(const std::vector<std::string>& words);
std::vector<std::string> words_of(const Keys& keys);
// Null if there is none. Keys match in any letter case.
const std::string* find_key(const Keys& keys, std::string_view key);

}  // namespace ringside
