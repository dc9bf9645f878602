#include "records/tags.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "engine/rules/position_string.h"
#include "platform/text.h"
#include "records/date.h"
#include "records/move_line.h"
#include "records/record_text.h"

namespace ringside {
namespace {

constexpr std::array<std::string_view, 7> kTagsOfFields = {"white",       "black",   "date",    "result",
                                                           "termination", "variant", "position"};

// Takes the tag off the front of `text`.
std::optional<Tag> take_tag(std::string_view& text) {
  const std::size_t opening = text.find('"');
  if (!text.starts_with('[') || opening == std::string_view::npos) return std::nullopt;
  const std::string_view rest = text.substr(opening + 1);
  const std::size_t closing = find_unescaped(rest, "\"");
  if (closing == std::string_view::npos) return std::nullopt;
  const std::string_view value = rest.substr(0, closing);
  const std::string_view after = trim(rest.substr(closing + 1));
  if (!after.starts_with(']')) return std::nullopt;
  Tag tag{std::string(trim(without_typography(text.substr(1, opening - 1)))),
          value == "?" ? "" : unescape(value)};
  text = trim(after.substr(1));
  return tag;
}

Status set_start(const Result<Position>& start, Record& record) {
  if (!start) return start.error();
  record.game = Game(*start);
  return Ok{};
}

std::string write_tag(std::string_view name, std::string_view value) {
  if (value == "?") return fmt::format("[{} \"\\?\"]\n", name);
  return fmt::format("[{} \"{}\"]\n", name, value.empty() ? "?" : escape(value, "\""));
}

}  // namespace

Error too_many_tags() { return {fmt::format("a game has tags past the limit of {}", kMostTags)}; }

bool looks_like_tag(std::string_view line) {
  if (!contains(line, "[")) return false;
  const std::string plain = without_typography(line);
  const std::string_view text = trim(plain);
  const std::size_t opening = text.find('"');
  return text.starts_with('[') && opening != std::string_view::npos &&
         split_words(text.substr(1, opening - 1)).size() == 1;
}

Result<TagLine> parse_tags(std::string_view line) {
  // A name keeps its own typography, unless the quotation marks around it have some too.
  const std::string plain = contains(line, "\"") ? std::string(line) : without_typography(line);
  std::vector<Tag> tags;
  std::string_view rest = trim(plain);
  while (std::optional<Tag> tag = take_tag(rest)) tags.push_back(std::move(*tag));
  if (tags.empty() || rest.starts_with('[') || split_move_line(rest).is_prose())
    return Error{quote(rest) + " is not a tag like [White \"name\"]"};
  return TagLine{std::move(tags), std::string(rest)};
}

void keep_tag(const Tag& tag, Record& record) {
  const std::string time = equals_ignoring_case(tag.name, "time") ? parse_time(tag.value) : "";
  if (time.empty()) return record.set_tag(tag.name, tag.value);
  record.time = time;
}

std::vector<Tag> kept_tags(const Record& record) {
  std::vector<Tag> tags = record.tags;
  if (!record.time.empty()) tags.insert(tags.begin(), {"Time", record.time});
  std::set<std::string> taken(kTagsOfFields.begin(), kTagsOfFields.end());
  for (Tag& tag : tags) {
    tag.name = escape_controls(without_typography(tag.name));
    std::ranges::replace_if(
        tag.name,
        [](char sign) {
          return contains(" \"[]\\", {&sign, 1});
        },
        '_');
    while (tag.name.empty() || !taken.insert(to_lower(tag.name)).second) tag.name += '_';
  }
  return tags;
}

Status apply_tag(const Tag& tag, Record& record) {
  const std::string name = to_lower(tag.name);
  if (std::ranges::count(kTagsOfFields, name) == 0) keep_tag(tag, record);
  if (name == "white") record.names[Side::kWhite] = tag.value;
  if (name == "black") record.names[Side::kBlack] = tag.value;
  if (name == "termination") record.declared_termination = tag.value;

  const std::string value(trim(without_typography(tag.value)));
  if (value.empty()) return Ok{};
  if (name == "date" && value != to_pgn_date("")) set_date(record, tag.value, DateForms::kOfficial);
  if (name == "result") {
    const std::optional<Outcome> outcome = parse_result(value);
    if (!outcome) return Error{"the result must be 1-0, 0-1, 1/2-1/2 or *, not " + quote(value)};
    record.declared_outcome = *outcome;
  }
  if (name == "variant") {
    const Result<Variant> variant = parse_variant(value);
    if (!variant) return variant.error();
    return set_start(Position::from_setup(record.game.start().setup(), Rules{*variant}), record);
  }
  if (name == "position") return set_start(parse_position(value, record.game.start().rules()), record);
  return Ok{};
}

std::string write_tags(const Record& record) {
  const Position& start = record.game.start();
  std::string text;
  for (const Side side : kSides) text += write_tag(side_name(side), record.names[side]);
  if (!record.date.empty() || !record.date_text.empty())
    text += write_tag("Date", record.date.empty() ? record.date_text : to_pgn_date(record.date));
  text += write_tag("Result", result_text(record.outcome()));
  if (!record.termination().empty()) text += write_tag("Termination", record.termination());
  if (start.rules().variant != Variant::kStandard)
    text += write_tag("Variant", to_string(start.rules().variant));
  if (!record.game.starts_from_empty_board()) text += write_tag("Position", to_string(start));
  for (const Tag& tag : kept_tags(record)) text += write_tag(tag.name, tag.value);
  return text;
}

}  // namespace ringside
