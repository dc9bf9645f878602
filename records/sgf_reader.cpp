// The syntax of SGF: trees of nodes with properties.

#include <algorithm>

#include "platform/text.h"
#include "records/formats.h"
#include "records/record_text.h"
#include "records/sgf_game.h"

namespace ringside {
namespace {

// How far into the root node its CA property is looked for.
constexpr std::size_t kLinesToCharset = 100;

bool starts_with_game_property(std::string_view text) {
  return equals_ignoring_case(text.substr(0, 3), "gm[");
}

// The parenthesis that opens a game; others may belong to a title.
std::size_t find_opening(std::string_view text) {
  for (std::size_t index = text.find('('); index != std::string_view::npos;
       index = text.find('(', index + 1)) {
    const std::size_t next = text.find_first_not_of(" \t", index + 1);
    if (next == std::string_view::npos || text[next] == ';') return index;
  }
  return std::string_view::npos;
}

// The value of the root's CA, which may come after text that it applies to. Empty if there is none.
std::string charset_in(std::span<const std::string_view> lines) {
  std::string property;
  bool has_properties = false;
  bool is_in_value = false;
  for (std::string_view text : lines) {
    while (!text.empty()) {
      if (is_in_value) {
        const std::size_t closing = find_unescaped(text, ']');
        if (property == "ca") return std::string(trim(text.substr(0, closing)));
        if (closing == std::string_view::npos) break;
        text.remove_prefix(closing + 1);
        is_in_value = false;
      }
      const std::size_t sign = text.find_first_of("[;()");
      if (sign == std::string_view::npos) break;
      if (text[sign] != '[' && (has_properties || text[sign] != ';')) return "";
      is_in_value = text[sign] == '[';
      has_properties = has_properties || is_in_value;
      property = to_lower(trim(text.substr(0, sign)));
      text.remove_prefix(sign + 1);
    }
  }
  return "";
}

// A backslash at the end of a line joins it to the next.
bool ends_with_soft_break(std::string_view text) {
  return (text.size() - (text.find_last_not_of('\\') + 1)) % 2 == 1;
}

class SgfParser {
 public:
  SgfParser(RecordLines& lines, Draft& draft) : lines_(lines), draft_(draft), game_(draft) {}

  void read() {
    if (!enter_game()) return;
    draft_.begin(lines_.number());
    find_charset();
    while (depth_ > 0) {
      const std::optional<std::string_view> text = lines_.peek();
      // A game that was cut short must not swallow the next one.
      if (!text || (has_game_property_ && starts_with_game_property(*text))) {
        return draft_.fail(draft_.first_line(), "the game that starts here has no closing ')'");
      }
      if (text->empty()) {
        advance();
      } else {
        take_token(*text);
      }
    }
  }

 private:
  bool enter_game() {
    for (auto text = lines_.peek(); text; lines_.advance(), text = lines_.peek()) {
      if (starts_with_game_property(*text)) return true;
      if (const std::size_t opening = find_opening(*text); opening != std::string_view::npos) {
        lines_.skip(opening + 1);
        return true;
      }
    }
    return false;
  }

  void find_charset() {
    std::vector<std::string_view> head = lines_.look_ahead(kLinesToCharset);
    head.front() = lines_.peek().value_or("");
    charset_ = charset_in(head);
    decode_line();
  }

  void decode_line() {
    if (charset_.empty() || !lines_.peek() || lines_.decode_as(charset_)) return;
    draft_.fail(lines_.number(), "this line cannot be read in the character set that CA names, " +
                                     quote(charset_) + ": correct CA, or save the file as UTF-8");
  }

  void advance() {
    lines_.advance();
    decode_line();
  }

  void take_token(std::string_view text) {
    if (is_letter(text.front())) {
      const auto end = std::ranges::find_if_not(
          text, [](char letter) { return is_letter(letter) || is_digit(letter) || letter == '-'; });
      property_ = to_lower({text.begin(), end});
      return lines_.skip(property_.size());
    }
    const char sign = text.front();
    lines_.skip(1);
    if (sign == '[') take_value();
    if (sign == ']') draft_.fail(lines_.number(), "a ']' has no '[' before it");
    if (sign == ';') game_.end_node();
    if (sign == '(') {
      if (++depth_ > kMaxNesting) draft_.fail(lines_.number(), nested_too_deep().message);
      game_.open_branch();
    }
    if (sign == ')') {
      --depth_;
      game_.close_branch();
    }
  }

  // A value that was cut short runs into the next game, as far as that game's first bracket.
  bool skip_to_next_game(std::string_view value_end) {
    constexpr std::string_view kGameProperty = "gm[24";
    if (!to_lower(value_end).ends_with(kGameProperty)) return false;
    lines_.skip(value_end.size() - kGameProperty.size());
    has_game_property_ = true;
    return true;
  }

  void take_value() {
    Written value{lines_.number(), ""};
    for (auto text = lines_.peek(); text; advance(), text = lines_.peek()) {
      const std::size_t closing = find_unescaped(*text, ']');
      if (lines_.number() > value.line && closing != std::string_view::npos &&
          skip_to_next_game(text->substr(0, closing)))
        break;
      value.text += unescape(text->substr(0, closing));
      if (closing != std::string_view::npos) {
        lines_.skip(closing + 1);
        has_game_property_ = has_game_property_ || property_ == "gm";
        return game_.take_property(property_, value);
      }
      ends_with_soft_break(*text) ? value.text.pop_back() : value.text.push_back('\n');
    }
    draft_.fail(value.line, "a '[' has no closing ']'");
  }

  RecordLines& lines_;
  Draft& draft_;
  SgfGame game_;
  std::string charset_;
  std::string property_;
  std::size_t depth_ = 1;
  bool has_game_property_ = false;
};

}  // namespace

bool looks_like_sgf(std::string_view line) {
  const std::size_t opening = find_opening(line);
  if (opening == std::string_view::npos || trim(line).starts_with('[')) return false;
  return trim(without_typography(line.substr(0, opening))).empty() || contains(to_lower(line), ";gm[");
}

void read_sgf(RecordLines& lines, Draft& draft) { SgfParser(lines, draft).read(); }

}  // namespace ringside
