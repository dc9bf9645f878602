#include "records/move_line.h"

#include <algorithm>
#include <utility>

#include "engine/rules/position_string.h"
#include "platform/text.h"
#include "records/record_text.h"
#include "records/turn_notation.h"

namespace ringside {
namespace {

using Words = std::span<const std::string_view>;

constexpr std::size_t kPositionFields = 5;

std::string without_comments(std::string_view text, bool& in_comment) {
  std::string kept;
  for (const char letter : without_typography(text)) {
    if (letter == '#' && !in_comment) break;
    if (letter == '{') in_comment = true;
    kept += in_comment || letter == ',' ? ' ' : letter;
    if (letter == '}') in_comment = false;
  }
  return kept;
}

bool take_word(Words& words, std::string_view wanted) {
  if (words.empty() || !equals_ignoring_case(words.front(), wanted)) return false;
  words = words.subspan(1);
  return true;
}

// Generous, so that a board with a mistake in it is refused and not taken for a title.
bool looks_like_board(std::string_view word) {
  return std::ranges::count(word, '/') > kGridSize / 2 && !contains(word, ":");
}

// [position] [blitz] [startpos | [fen] P] [moves]
void take_setup(Words& words, MoveLine& line) {
  const std::size_t word_count = words.size();
  if (words.size() > 1) take_word(words, "position");
  if (take_word(words, "blitz")) line.variant = Variant::kBlitz;
  take_word(words, "startpos");
  if (take_word(words, "fen") || (!words.empty() && looks_like_board(words.front()))) {
    line.position = " ";
    for (std::size_t field = 0; field < kPositionFields && !words.empty(); ++field) {
      line.position.append(words.front()) += ' ';
      words = words.subspan(1);
    }
  }
  line.has_setup = words.size() < word_count;
  if (line.has_setup) take_word(words, "moves");
}

// "11." in "11.h7-g7", "11" in "11", and nothing in "1-0".
std::string_view number_of(std::string_view word) {
  const std::size_t digits = word.find_first_not_of("0123456789");
  if (digits == std::string_view::npos) return word;
  const std::size_t end = word.find_first_not_of(".):", digits);
  return digits == 0 || end == digits ? "" : word.substr(0, end);
}

bool continues(const MoveWord& last, std::string_view word) {
  return last.text.ends_with('-') || last.text.ends_with(';') || word.starts_with('-') ||
         word.starts_with(';');
}

// Shaped like a move, if not a legal one or even on the board.
bool looks_like_move(const MoveWord& word) {
  std::string_view text = word.text;
  if (equals_ignoring_case(text, "pass") || equals_ignoring_case(text, "steal") || parse_result(text))
    return true;
  if (text.starts_with('x') || text.starts_with('X')) text.remove_prefix(1);
  if (text.size() < 2 || !is_letter(text[0]) || !is_digit(text[1])) return false;
  const std::size_t end = text.find_first_not_of("0123456789", 1);
  return end == std::string_view::npos || contains("-;xX", text.substr(end, 1));
}

// A point with one letter too many, such as "ff6".
bool is_mistyped_point(std::string_view text) {
  constexpr std::size_t kLongest = 4;
  for (std::size_t slip = 0; slip < text.size() && text.size() <= kLongest; ++slip) {
    if (parse_point(std::string(text).erase(slip, 1))) return true;
  }
  return false;
}

void set_up(const MoveLine& line, std::size_t line_number, Draft& draft) {
  const Rules rules{line.variant.value_or(draft.position().rules().variant)};
  const Result<Position> start =
      line.position.empty() ? Position(rules) : parse_position(line.position, rules);
  if (!start) return draft.fail({line_number, line.position}, start.error().message);
  draft.record().game = Game(*start);
}

void play_word(const MoveWord& word, std::size_t line_number, Draft& draft) {
  const Written move{line_number, word.number + word.text};
  if (equals_ignoring_case(word.text, "steal")) {
    // The players change places, which leaves the board as it is.
    if (draft.position().rings_placed() != 1) draft.fail(move, "only the first ring can be stolen");
  } else if (const std::optional<Outcome> outcome = parse_result(word.text)) {
    Outcome& declared = draft.record().declared_outcome;
    if (outcome == Outcome::kNone || outcome == declared) return;
    if (declared != Outcome::kNone)
      draft.fail(move, "the result was given before as " + std::string(result_text(declared)));
    declared = *outcome;
  } else if (draft.position().rings_placed() == 0 && !word.number.empty() && !word.is_first_turn()) {
    draft.fail(move, "the turns before this one are missing");
  } else {
    draft.play(move, parse_turn(draft.position(), word.text, Partial::kAllowed));
  }
}

}  // namespace

bool MoveLine::is_prose() const {
  if (words.empty() || !position.empty()) return false;
  const auto moves = static_cast<std::size_t>(std::ranges::count_if(words, looks_like_move));
  if (parse_result(words.front().text)) return moves < words.size();
  // "A1 League final" and "p1 vs p2" are titles, though they start like moves.
  if (words.size() > 2 && words.front().number.empty() &&
      (moves == 1 || to_lower(words[1].text).starts_with("vs")))
    return true;
  if (moves + 1 == words.size() && is_mistyped_point(words.front().text)) return false;
  return !looks_like_move(words.front()) && moves * 2 <= words.size();
}

MoveLine split_move_line(std::string_view text, bool& in_comment) {
  const std::string plain = without_comments(text, in_comment);
  const std::vector<std::string_view> all_words = split_words(plain);
  Words words = all_words;
  MoveLine line;
  take_setup(words, line);
  line.words.reserve(words.size());
  std::string_view number;
  for (std::string_view word : words) {
    // CodinGame's bots may chat after a turn.
    if (!line.words.empty() && equals_ignoring_case(word, "msg")) break;
    if (const std::string_view prefix = number_of(word); !prefix.empty()) {
      number = prefix;
      word.remove_prefix(prefix.size());
    }
    word = word.substr(0, word.find_last_not_of("!?") + 1);
    if (word.empty()) continue;
    if (number.empty() && !line.words.empty() && continues(line.words.back(), word)) {
      line.words.back().text += word;
    } else {
      line.words.push_back({std::string(word), std::string(std::exchange(number, {}))});
    }
  }
  return line;
}

void play_move_line(const MoveLine& line, std::size_t line_number, Draft& draft) {
  draft.begin(line_number);
  if (line.has_setup) set_up(line, line_number, draft);
  for (const MoveWord& word : line.words) {
    if (!draft.fault()) play_word(word, line_number, draft);
  }
}

}  // namespace ringside
