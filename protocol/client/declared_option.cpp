#include "protocol/client/declared_option.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "platform/text.h"
#include "protocol/client/conversation.h"

namespace ringside {
namespace {

constexpr std::int64_t kLeast = std::numeric_limits<std::int64_t>::min();
constexpr std::int64_t kGreatest = std::numeric_limits<std::int64_t>::max();

// What follows each use of `field`, up to the next field. It may be several words.
std::vector<std::string> values_of(std::string_view description, std::string_view field) {
  std::vector<std::string> values;
  bool is_wanted = false;
  for (const std::string_view word : split_words(description)) {
    if (word == "type" || word == "default" || word == "min" || word == "max" || word == "var") {
      is_wanted = word == field;
      if (is_wanted) values.emplace_back();
    } else if (is_wanted) {
      values.back().append(values.back().empty() ? "" : " ").append(word);
    }
  }
  return values;
}

Status check_number(const DeclaredOption& option, std::string_view value) {
  const auto is_whole = [&](std::string_view field) {
    return option.number(field) || values_of(option.description, field).empty();
  };
  // Some engines declare fractions, or numbers of more than 63 bits.
  if (!is_whole("min") || !is_whole("max")) return Ok{};
  const Result<std::int64_t> number = parse_integer(value, option.name, option.number("min").value_or(kLeast),
                                                    option.number("max").value_or(kGreatest));
  return number ? Status(Ok{}) : number.error();
}

Status check_choice(const DeclaredOption& option, std::string_view value,
                    const std::vector<std::string>& choices) {
  const auto is_value = [value](const std::string& choice) { return equals_ignoring_case(choice, value); };
  if (choices.empty() || std::ranges::any_of(choices, is_value)) return Ok{};
  return Error{
      fmt::format("{} must be one of {}, not {}", option.name, fmt::join(choices, ", "), quote(value))};
}

}  // namespace

Status DeclaredOption::check(std::string_view value) const {
  const std::vector<std::string> types = values_of(description, "type");
  const std::string type = types.empty() ? "" : types.front();
  if (type == "spin") return check_number(*this, trim(value));
  if (type == "check") return check_choice(*this, trim(value), {"true", "false"});
  if (type == "combo") return check_choice(*this, trim(value), values_of(description, "var"));
  return Ok{};
}

std::optional<std::int64_t> DeclaredOption::number(std::string_view field) const {
  const std::vector<std::string> given = values_of(description, field);
  const Result<std::int64_t> value =
      parse_integer(given.empty() ? "" : given.front(), field, kLeast, kGreatest);
  return value ? std::optional(*value) : std::nullopt;
}

std::optional<DeclaredOption> parse_declared_option(std::string_view line) {
  const auto option = after_keyword(line, "option");
  const auto named = option ? after_keyword(*option, "name") : std::nullopt;
  if (!named) return std::nullopt;
  const std::string_view name = named->substr(0, named->find(" type "));
  return DeclaredOption{std::string(trim(name)), std::string(named->substr(name.size()))};
}

}  // namespace ringside
