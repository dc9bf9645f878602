// The syntax of SGF: trees of nodes with properties. Only each game's main line is followed.

#include <fmt/core.h>

#include <algorithm>

#include "platform/text.h"
#include "records/formats.h"
#include "records/record_text.h"
#include "records/sgf_replay.h"

namespace ringside {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool starts_with_game_property(std::string_view text) {
  return equals_ignoring_case(text.substr(0, 3), "gm[");
}

// The parenthesis that opens a game; others may belong to a title.
std::size_t find_opening(std::string_view text) {
  for (std::size_t index = text.find('('); index != kNowhere; index = text.find('(', index + 1)) {
    const std::size_t next = text.find_first_not_of(" \t", index + 1);
    if (next == kNowhere || text[next] == ';') return index;
  }
  return kNowhere;
}

class SgfParser {
 public:
  SgfParser(RecordLines& lines, Draft& draft) : lines_(lines), draft_(draft), replay_(draft) {}

  void read() {
    if (!enter_game()) return;
    draft_.begin(lines_.number());
    while (depth_ > 0) {
      const std::optional<std::string_view> text = lines_.peek();
      // A game that was cut short must not swallow the next one.
      if (!text || (has_game_property_ && starts_with_game_property(*text))) {
        return draft_.fail(draft_.first_line(), "the game that starts here has no closing ')'");
      }
      if (text->empty()) {
        lines_.advance();
      } else {
        take_token(*text);
      }
    }
    replay_.finish();
  }

 private:
  bool enter_game() {
    for (auto text = lines_.peek(); text; lines_.advance(), text = lines_.peek()) {
      if (starts_with_game_property(*text)) return true;
      if (const std::size_t opening = find_opening(*text); opening != kNowhere) {
        lines_.skip(opening + 1);
        return true;
      }
    }
    return false;
  }

  void take_token(std::string_view text) {
    if (is_letter(text.front())) {
      const auto* end = std::ranges::find_if_not(
          text, [](char letter) { return is_letter(letter) || is_digit(letter) || letter == '-'; });
      property_ = to_lower({text.begin(), end});
      return lines_.skip(property_.size());
    }
    const char sign = text.front();
    lines_.skip(1);
    if (sign == '[') take_value();
    if (sign == ']') draft_.fail(lines_.number(), "a ']' has no '[' before it");
    if (sign == '(' && ++depth_ == kMaxNesting + 1) {
      draft_.fail(lines_.number(), fmt::format("variations are nested past the limit of {}", kMaxNesting));
    }
    if (sign == ')') {
      --depth_;
      on_main_line_ = false;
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
    for (auto text = lines_.peek(); text; lines_.advance(), text = lines_.peek()) {
      const std::size_t closing = find_unescaped(*text, ']');
      if (lines_.number() > value.line && closing != kNowhere && skip_to_next_game(text->substr(0, closing)))
        break;
      value.text += unescape(text->substr(0, closing));
      if (closing != kNowhere) {
        lines_.skip(closing + 1);
        has_game_property_ = has_game_property_ || property_ == "gm";
        if (on_main_line_ && !draft_.fault()) replay_.take_property(property_, value);
        return;
      }
      value.text += '\n';
    }
    draft_.fail(value.line, "a '[' has no closing ']'");
  }

  RecordLines& lines_;
  Draft& draft_;
  SgfReplay replay_;
  std::string property_;
  int depth_ = 1;
  bool on_main_line_ = true;
  bool has_game_property_ = false;
};

}  // namespace

bool looks_like_sgf(std::string_view line) {
  const std::size_t opening = find_opening(line);
  if (opening == kNowhere || trim(line).starts_with('[')) return false;
  return trim(without_typography(line.substr(0, opening))).empty() || contains(to_lower(line), ";gm[");
}

void read_sgf(RecordLines& lines, Draft& draft) { SgfParser(lines, draft).read(); }

}  // namespace ringside
