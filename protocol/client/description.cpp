#include "protocol/client/description.h"

#include <stdexcept>
#include <vector>

#include "platform/text.h"
#include "protocol/client/keys.h"

namespace ringside {
namespace {

constexpr std::string_view kOptionPrefix = "option.";
constexpr std::int64_t kMostMilliseconds = 1'000'000'000;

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
    Result<std::vector<std::string>> words = split_quoted(value, Comments::kNone);
    if (!words) throw std::runtime_error("args has " + words.error().message);
    client.command.arguments = std::move(*words);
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
