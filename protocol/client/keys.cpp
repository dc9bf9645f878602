#include "protocol/client/keys.h"

#include <algorithm>

#include "platform/text.h"

namespace ringside {
namespace {

bool is_one_line_of_utf8(std::string_view text) {
  return is_utf8(text) &&
         std::ranges::none_of(text, [](unsigned char byte) { return byte < ' ' && byte != '\t'; });
}

}  // namespace

Result<std::vector<std::string>> split_quoted(std::string_view text, Comments comments) {
  std::vector<std::string> words;
  bool is_in_word = false;
  char open_quote = 0;
  for (const char letter : text) {
    if (!is_in_word && letter == '#' && comments == Comments::kAfterHash) break;
    const bool is_space = open_quote == 0 && (letter == ' ' || letter == '\t');
    if (!is_in_word && !is_space) words.emplace_back();
    is_in_word = !is_space;
    if (open_quote == 0 ? letter == '"' || letter == '\'' : letter == open_quote) {
      open_quote = open_quote == 0 ? letter : '\0';
    } else if (is_in_word) {
      words.back() += letter;
    }
  }
  if (open_quote != 0) return Error{"a quote that is not closed"};
  return words;
}

std::vector<std::string> joined(const std::vector<std::vector<std::string>>& groups) {
  std::vector<std::string> words;
  for (const auto& group : groups) words.insert(words.end(), group.begin(), group.end());
  return words;
}

Result<Keys> parse_keys(const std::vector<std::string>& words) {
  Keys keys;
  for (const std::string& word : words) {
    const std::size_t equals = word.find('=');
    if (equals == 0 || equals == std::string::npos) return Error{quote(word) + " is not KEY=VALUE"};
    if (!is_one_line_of_utf8(word)) return Error{quote(word) + " is not one line of UTF-8 text"};
    std::string key = word.substr(0, equals);
    if (find_key(keys, key) != nullptr) return Error{quote(key) + " is given twice"};
    keys.emplace_back(std::move(key), word.substr(equals + 1));
  }
  return keys;
}

std::vector<std::string> words_of(const Keys& keys) {
  std::vector<std::string> words;
  words.reserve(keys.size());
  for (const auto& [key, value] : keys) words.emplace_back(key).append("=").append(value);
  return words;
}

const std::string* find_key(const Keys& keys, std::string_view key) {
  const auto found = std::find_if(keys.begin(), keys.end(),
                                  [&](const auto& entry) { return equals_ignoring_case(entry.first, key); });
  return found == keys.end() ? nullptr : &found->second;
}

}  // namespace ringside
