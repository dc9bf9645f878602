// One line of an action list, of official notation or of a CodinGame turn list, cut into words.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/action.h"
#include "engine/rules/rules.h"

namespace ringside {

struct MoveWord {
  std::string text;           // a turn or a part of one, a result, or STEAL
  std::string number;         // the move number before it as written, such as "11."; else empty
  bool is_bracketed = false;  // by a parenthesis that opens on this line

  bool is_placement() const { return parse_point(text).has_value(); }
  bool has_dash() const { return text.find('-') != std::string::npos; }
  bool is_first_turn() const { return number == "1." || number == "1)" || number == "1"; }
};

// What stands between the words.
struct MoveMark {
  enum class Kind : std::uint8_t { kOpen, kClose, kComment, kAnnotation };

  Kind kind;
  std::size_t words_before = 0;
  std::string text;
};

struct MoveLine {
  // What may open a line of an action list.
  bool has_setup = false;
  std::optional<Variant> variant;
  std::string position;

  std::vector<MoveWord> words;
  std::vector<MoveMark> marks;

  // It may still have marks.
  bool is_blank() const { return !has_setup && words.empty(); }
  bool opens_with_variation() const { return !words.empty() && words.front().is_bracketed; }
  // Words that are not moves, such as a title.
  bool is_prose() const;
};

// A {comment} on its way from one line to the next. It belongs to the line that closes it.
struct OpenComment {
  std::string text;
  bool has_plain_end = false;  // it is known that a brace with no backslash closes it
};

// Gives the nth line after this one, from 1, if there is one.
using LinesBelow = std::function<std::optional<std::string_view>(std::size_t)>;

MoveLine split_move_line(std::string_view text, std::optional<OpenComment>& open_comment,
                         const LinesBelow& below = {});
MoveLine split_move_line(std::string_view text);

// With its braces.
std::string write_comment(std::string_view text);

}  // namespace ringside
