#include "protocol/client/description.h"

#include <boost/program_options/parsers.hpp>
#include <stdexcept>
#include <vector>

#include "platform/text.h"

namespace ringside {
namespace {

constexpr std::string_view kOptionPrefix = "option.";
constexpr std::int64_t kMostMilliseconds = 1'000'000'000;

// Words between spaces. Quotes of either kind keep spaces, and the other kind of quote, within a word.
// Nothing is an escape, since Windows' paths have backslashes.
std::vector<std::string> split_arguments(std::string_view text) {
  // Boost lets one kind of quote close the other, and drops an empty word. So it is given a single kind, with
  // a filler. No key can hold either byte.
  constexpr char kQuote = '\x01';
  constexpr char kFiller = '\x02';
  std::string marked;
  char open_quote = 0;
  for (const char letter : text) {
    const bool is_quote = open_quote == 0 ? letter == '"' || letter == '\'' : letter == open_quote;
    if (is_quote) open_quote = open_quote == 0 ? letter : '\0';
    marked += is_quote ? std::string{kQuote, kFiller} : std::string{letter};
  }
  if (open_quote != 0) throw std::runtime_error("args has a quote that is not closed");
  std::vector<std::string> words = boost::program_options::split_unix(marked, " \t", std::string{kQuote}, "");
  for (std::string& word : words) std::erase(word, kFiller);
  return words;
}

Protocol parse_protocol(std::string_view name) {
  if (equals_ignoring_case(name, "ugi")) return Protocol::kUgi;
  if (equals_ignoring_case(name, "col333")) return Protocol::kCol333;
  if (equals_ignoring_case(name, "codingame")) return Protocol::kCodinGame;
  throw std::runtime_error("proto must be ugi, col333 or codingame, not " + quote(name));
}

}  // namespace

bool EngineDescription::set(const std::string& key, const std::string& value) {
  if (key == "cmd") {
    client.command.program = value;
  } else if (key == "args") {
    client.command.arguments = split_arguments(value);
  } else if (key == "dir") {
    client.command.folder = value;
  } else if (key == "name") {
    name = value;
  } else if (key == "proto") {
    protocol = parse_protocol(value);
  } else if (key.starts_with(kOptionPrefix) && key != kOptionPrefix) {
    client.options.emplace_back(key.substr(kOptionPrefix.size()), value);
  } else if (key == "startup") {
    client.startup_time = parse_milliseconds(key, value, 1);
  } else {
    return false;
  }
  return true;
}

Milliseconds parse_milliseconds(std::string_view key, std::string_view value, std::int64_t least) {
  return Milliseconds(parse_integer(value, key, least, kMostMilliseconds).or_throw());
}

}  // namespace ringside
