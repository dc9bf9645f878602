// Reads SGF: trees of nodes with properties.

#include <algorithm>
#include <utility>

#include "platform/text.h"
#include "records/formats.h"
#include "records/record_text.h"
#include "records/sgf_replay.h"
#include "records/tags.h"

namespace ringside {
namespace {

// How far into the root node its CA property is looked for.
constexpr std::size_t kLinesToCharset = 100;

bool starts_with_game_property(std::string_view text) {
  if (text.starts_with(';')) text.remove_prefix(1);
  return (text.starts_with('G') || text.starts_with('g')) && equals_ignoring_case(text.substr(0, 3), "gm[");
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
        const std::size_t closing = find_unescaped(text, "]");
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

// Most lines start a node, and nearly all the rest have a property or a parenthesis.
bool leaves_sgf(std::string_view line) {
  if (trim(line).starts_with(';')) return false;
  const bool is_tag = looks_like_tag(line) && !to_lower(trim(line)).starts_with("[id");
  return (is_tag || line.find_first_of("[()") == std::string_view::npos) &&
         opens_other_format(line, Format::kSgf);
}

// A backslash at the end of a line joins it to the next.
bool ends_with_soft_break(std::string_view text) {
  return (text.size() - (text.find_last_not_of('\\') + 1)) % 2 == 1;
}

// Builds a record from the parts of a game's tree, as the parser meets them.
// It does nothing more once there is a fault. Players edit the board freely in their variations, so one
// that stops being a game is only cut short, with a warning.
class SgfGame {
 public:
  explicit SgfGame(RecordBuilder& builder)
      : builder_(builder), line_(header_, builder.position().rules().variant) {}

  // `name` is in lower case.
  void take_property(std::string_view name, const Written& value);
  void end_node();
  void open_branch();
  // The first call ends the main line, and the last one the game.
  void close_branch();

 private:
  void take_command(SgfPlayer player, const Written& command);
  void take_header_property(std::string_view name, const Written& value);
  void report_fault();

  RecordBuilder& builder_;
  SgfHeader header_;
  SgfCommand command_;
  SgfReplay line_;
  std::vector<SgfReplay> forks_;
  GameTree notes_;
  std::vector<std::string> comments_;  // of the present node, whose command may come after them
  std::string annotation_;             // the same
  bool has_properties_ = false;
  bool is_in_root_ = true;
  bool is_main_line_ = true;
  bool is_leaf_ = true;
};

// Empty for any other property.
std::string_view annotation_of(std::string_view name, std::string_view value) {
  if (name != "te" && name != "bm" && name != "it" && name != "do") return "";
  const std::string property = std::string(name) + (name == "it" || name == "do" ? "[]"
                                                    : trim(value) == "2"         ? "[2]"
                                                                                 : "[1]");
  return std::ranges::find_if(
             kSgfAnnotations,
             [&](const SgfName& each) { return equals_ignoring_case(each.property, property); })
      ->meaning;
}

void SgfGame::take_property(std::string_view name, const Written& value) {
  if (builder_.fault()) return;
  has_properties_ = true;
  // Boardspace gives every click its time, which is dropped.
  if (name == "tm") return;
  if (name.size() == 2 && name[0] == 'p' && (name[1] == '0' || name[1] == '1')) {
    take_command(name[1] == '0' ? 0 : 1, value);
  } else if (name == "c") {
    if (!builder_.skips_notes()) comments_.push_back(value.text);
  } else if (const std::string_view annotation = annotation_of(name, value.text); !annotation.empty()) {
    annotation_ = annotation;
  } else if (is_main_line_) {
    take_header_property(name, value);
  }
}

void SgfGame::take_command(SgfPlayer player, const Written& command) {
  if (line_.fault()) return;
  is_leaf_ = true;
  command_.read(command);
  if (!command_.tells_of_player()) {
    line_.take_command(player, command_);
  } else if (is_main_line_) {
    header_.take_player_fact(player, command_.verb(), command.text);
  }
  report_fault();
}

void SgfGame::take_header_property(std::string_view name, const Written& value) {
  if (const Status known = header_.take_property(name, value.text, is_in_root_); !known)
    return builder_.fail(value, known.error().message);
  const std::optional<Variant> variant = header_.variant();
  if (name != "su" || !variant || !line_.actions().empty()) return;
  line_.restart(*variant);
  for (SgfReplay& fork : forks_) fork.restart(*variant);
}

void SgfGame::report_fault() {
  const std::optional<RecordBuilder::Fault>& fault = line_.fault();
  if (!fault) return;
  if (is_main_line_) return builder_.fail(fault->line, fault->message);
  builder_.warn(fault->line, fault->message + "; the rest of this variation is left out");
}

void SgfGame::end_node() {
  if (has_properties_) is_in_root_ = false;
  if (comments_.empty() && annotation_.empty()) return;
  const std::vector<std::string> comments = std::exchange(comments_, {});
  const std::string annotation = std::exchange(annotation_, {});
  if (line_.fault()) return;
  // They are on the move's result, though Done is still to come.
  SgfReplay confirmed = line_;
  confirmed.commit();
  const GameTree::Index node = notes_.add_line(confirmed.actions());
  for (const std::string& comment : comments) notes_.add_comment(node, comment);
  if (!annotation.empty() && node != GameTree::kStart) notes_.annotate(node, annotation);
}

void SgfGame::open_branch() {
  end_node();
  if (builder_.fault()) return;
  // Now, so that it ranks above the lines that leave it earlier.
  notes_.add_line(line_.actions());
  forks_.push_back(line_);
}

void SgfGame::close_branch() {
  end_node();
  if (builder_.fault()) return;
  if (is_leaf_ && !line_.fault()) {
    is_main_line_ ? line_.finish() : line_.commit();
    report_fault();
  }
  if (!is_main_line_ || !forks_.empty()) notes_.add_line(line_.actions());
  if (std::exchange(is_main_line_, false)) builder_.record() = line_.record();
  is_leaf_ = false;
  if (forks_.empty()) {
    builder_.record().notes = std::move(notes_);
  } else {
    line_ = std::move(forks_.back());
    forks_.pop_back();
  }
}

class SgfParser {
 public:
  SgfParser(RecordLines& lines, RecordBuilder& builder) : lines_(lines), builder_(builder), game_(builder) {}

  void read() {
    if (!enter_game()) return;
    builder_.begin(lines_.number());
    find_charset();
    while (depth_ > 0) {
      const std::optional<std::string_view> text = lines_.peek();
      // A game that was cut short must not swallow the next one.
      const bool opens_game = text && ((has_game_property_ && starts_with_game_property(*text)) ||
                                       (is_at_line_start_ && leaves_sgf(*text)));
      is_at_line_start_ = false;
      if (!text || opens_game) {
        return builder_.fail(builder_.first_line(), "the game that starts here has no closing ')'");
      }
      if (text->empty()) {
        advance();
        is_at_line_start_ = true;
      } else {
        take_token(*text);
      }
    }
  }

 private:
  bool enter_game() {
    for (auto text = lines_.peek(); text; lines_.advance(), text = lines_.peek()) {
      if (starts_with_game_property(*text)) return true;
      if (opens_other_format(*text, Format::kSgf)) return false;
      if (const std::size_t opening = find_opening(*text); opening != std::string_view::npos) {
        lines_.skip(opening + 1);
        return true;
      }
    }
    return false;
  }

  void find_charset() {
    if (!lines_.has_encoding()) charset_ = charset_in(lines_.look_ahead(kLinesToCharset));
    decode_line();
  }

  void decode_line() {
    if (!charset_.empty() && lines_.peek()) lines_.decode_as(charset_);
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
    if (sign == ']') builder_.fail(lines_.number(), "a ']' has no '[' before it");
    if (sign == ';') game_.end_node();
    if (sign == '(') {
      if (++depth_ > kMaxNesting) builder_.fail(lines_.number(), nested_too_deep().message);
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
    value_.line = lines_.number();
    value_.text.clear();
    for (auto text = lines_.peek(); text; advance(), text = lines_.peek()) {
      const std::size_t closing = find_unescaped(*text, "]");
      if (lines_.number() > value_.line && closing != std::string_view::npos &&
          skip_to_next_game(text->substr(0, closing)))
        break;
      const std::string_view part = text->substr(0, closing);
      if (contains(part, "\\")) {
        value_.text += unescape(part);
      } else {
        value_.text += part;
      }
      if (closing != std::string_view::npos) {
        lines_.skip(closing + 1);
        has_game_property_ = has_game_property_ || property_ == "gm";
        return game_.take_property(property_, value_);
      }
      ends_with_soft_break(*text) ? value_.text.pop_back() : value_.text.push_back('\n');
    }
    builder_.fail(value_.line, "a '[' has no closing ']'");
  }

  RecordLines& lines_;
  RecordBuilder& builder_;
  SgfGame game_;
  std::string charset_;
  std::string property_;
  Written value_;  // kept for its memory
  std::size_t depth_ = 1;
  bool has_game_property_ = false;
  bool is_at_line_start_ = false;
};

}  // namespace

bool looks_like_sgf(std::string_view line) {
  if (starts_with_game_property(line)) return true;
  const std::size_t opening = find_opening(line);
  if (opening == std::string_view::npos || trim(line).starts_with('[')) return false;
  return trim(without_typography(line.substr(0, opening))).empty() || contains(to_lower(line), ";gm[");
}

void read_sgf(RecordLines& lines, RecordBuilder& builder) { SgfParser(lines, builder).read(); }

}  // namespace ringside
