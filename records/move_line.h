// One line of an action list, of official notation or of a CodinGame turn list, cut into words.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/draft.h"

namespace ringside {

struct MoveWord {
  std::string text;    // a turn or a part of one, a result, or STEAL
  std::string number;  // the move number before it as written, such as "11."; else empty

  bool is_placement() const { return parse_point(text).has_value(); }
  bool has_dash() const { return text.find('-') != std::string::npos; }
  bool is_first_turn() const { return number == "1." || number == "1)" || number == "1"; }
};

struct MoveLine {
  // What may open a line of an action list.
  bool has_setup = false;
  std::optional<Variant> variant;
  std::string position;

  std::vector<MoveWord> words;

  bool is_blank() const { return !has_setup && words.empty(); }
  // Words that are not moves, such as a title.
  bool is_prose() const;
};

// Drops comments. `in_comment` carries a {comment} that is still open from one line to the next.
MoveLine split_move_line(std::string_view text, bool& in_comment);

void play_move_line(const MoveLine& line, std::size_t line_number, Draft& draft);

}  // namespace ringside
