#include "records/move_line.h"

#include <algorithm>
#include <span>
#include <utility>

#include "platform/text.h"
#include "records/record.h"
#include "records/record_lines.h"
#include "records/record_text.h"

namespace ringside {
namespace {

constexpr std::size_t kPositionFields = 5;
constexpr std::size_t kNowhere = std::string_view::npos;

struct Token {
  std::optional<MoveMark::Kind> mark;  // nothing for a word
  std::string text;
};

using Tokens = std::span<const Token>;

// In a comment that a person typed, most backslashes are just text.
std::string unescape_comment(std::string_view text) { return unescape(text, "\\{}"); }

class Tokenizer {
 public:
  explicit Tokenizer(const LinesBelow& below) : below_(below) { tokens_.reserve(kUsualTokens); }

  std::vector<Token> split(std::string_view text, std::optional<OpenComment>& open_comment) {
    while (true) {
      if (open_comment) {
        const std::size_t end = find_end(text, *open_comment);
        open_comment->text += unescape_comment(text.substr(0, end));
        if (end == kNowhere) {
          open_comment->text += '\n';
          break;
        }
        tokens_.push_back({MoveMark::Kind::kComment, std::move(open_comment->text)});
        open_comment.reset();
        text.remove_prefix(end + 1);
      }
      const std::size_t brace = text.find('{');
      const std::size_t stop = std::min(brace, text.substr(0, brace).find('#'));
      add_words(without_typography(text.substr(0, stop)));
      if (stop == kNowhere || text[stop] == '#') break;
      open_comment.emplace();
      text.remove_prefix(stop + 1);
    }
    return std::move(tokens_);
  }

 private:
  // We write a brace within a comment as \}, but a person's comment may end in a backslash, as in {hmm :-\}.
  std::size_t find_end(std::string_view text, OpenComment& comment) const {
    for (std::size_t index = 0; index < text.size(); index += text[index] == '\\' ? 2 : 1) {
      if (text[index] == '}') return index;
      if (text[index] == '{') comment.has_plain_end = true;
      if (text[index] != '\\' || comment.has_plain_end || !text.substr(index).starts_with("\\}")) continue;
      if (!is_still_comment(text.substr(index + 2))) return index + 1;
      comment.has_plain_end = true;
    }
    return kNowhere;
  }

  // Whether the next brace closes a comment, or has prose before it on this line.
  bool is_still_comment(std::string_view rest) const {
    std::optional<std::string_view> text = rest;
    for (std::size_t count = 0, bytes = 0; text && bytes < kMaxGameBytes;
         text = below_ ? below_(++count) : std::nullopt) {
      const std::size_t brace = find_unescaped(*text, "{}");
      bytes += text->size() + 1;
      if (brace == kNowhere) continue;
      return (*text)[brace] == '}' || (count == 0 && split_move_line(rest.substr(0, brace)).is_prose());
    }
    return false;
  }

  void add_words(std::string_view text) {
    std::string word;
    for (const char letter : text) {
      const bool ends_number = letter == ')' && depth_ == 0 && !word.empty() && is_digit(word.front()) &&
                               word.size() <= kLongestNumber &&
                               word.find_first_not_of("0123456789.") == kNowhere;
      const bool is_parenthesis = letter == '(' || (letter == ')' && !ends_number);
      if (!is_parenthesis && letter != ',' && letter != ' ' && (letter < '\t' || letter > '\r')) {
        word += letter;
        continue;
      }
      if (!word.empty()) tokens_.push_back({std::nullopt, std::exchange(word, {})});
      if (is_parenthesis) tokens_.push_back({letter == '(' ? MoveMark::Kind::kOpen : MoveMark::Kind::kClose});
      if (is_parenthesis) depth_ = std::max(0, depth_ + (letter == '(' ? 1 : -1));
    }
    if (!word.empty()) tokens_.push_back({std::nullopt, std::move(word)});
  }

  static constexpr std::size_t kLongestNumber = 10;
  static constexpr std::size_t kUsualTokens = 4;

  const LinesBelow& below_;
  std::vector<Token> tokens_;
  int depth_ = 0;
};

bool starts_with_word(Tokens tokens) { return !tokens.empty() && !tokens.front().mark; }

bool take_word(Tokens& tokens, std::string_view wanted) {
  if (!starts_with_word(tokens) || !equals_ignoring_case(tokens.front().text, wanted)) return false;
  tokens = tokens.subspan(1);
  return true;
}

// Generous, so that a board with a mistake in it is refused and not taken for a title.
bool looks_like_board(std::string_view word) {
  return std::ranges::count(word, '/') > kGridSize / 2 && !contains(word, ":");
}

// [position] [blitz] [startpos | [fen] P] [moves]
void take_setup(Tokens& tokens, MoveLine& line) {
  const std::size_t token_count = tokens.size();
  if (tokens.size() > 1 && starts_with_word(tokens.subspan(1))) take_word(tokens, "position");
  if (take_word(tokens, "blitz")) line.variant = Variant::kBlitz;
  take_word(tokens, "startpos");
  if (take_word(tokens, "fen") || (starts_with_word(tokens) && looks_like_board(tokens.front().text))) {
    line.position = " ";
    for (std::size_t field = 0; field < kPositionFields && starts_with_word(tokens); ++field) {
      line.position.append(tokens.front().text) += ' ';
      tokens = tokens.subspan(1);
    }
  }
  line.has_setup = tokens.size() < token_count;
  if (line.has_setup) take_word(tokens, "moves");
}

// "11." in "11.h7-g7", "11" in "11", and nothing in "1-0".
std::string_view number_of(std::string_view word) {
  const auto digits = static_cast<std::size_t>(std::ranges::find_if_not(word, is_digit) - word.begin());
  if (digits == word.size()) return word;
  const std::size_t end = word.find_first_not_of(".):", digits);
  return digits == 0 || end == digits ? "" : word.substr(0, end);
}

// Whether the word is the rest of the last one, as in "e5 - e8". A mark between them parts a turn, but no
// action.
bool continues(const MoveLine& line, std::string_view word) {
  if (line.words.empty()) return false;
  const std::string& last = line.words.back().text;
  const bool is_parted = !line.marks.empty() && line.marks.back().words_before == line.words.size();
  return last.ends_with('-') || word.starts_with('-') ||
         (!is_parted && (last.ends_with(';') || word.starts_with(';')));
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

bool are_prose(std::span<const MoveWord> words) {
  const auto moves = static_cast<std::size_t>(std::ranges::count_if(words, looks_like_move));
  if (parse_result(words.front().text)) return moves < words.size();
  // "A1 League final" and "p1 vs p2" are titles, though they start like moves.
  if (words.size() > 2 && words.front().number.empty() &&
      (moves == 1 || to_lower(words[1].text).starts_with("vs")))
    return true;
  if (moves + 1 == words.size() && is_mistyped_point(words.front().text)) return false;
  return !looks_like_move(words.front()) && moves * 2 <= words.size();
}

}  // namespace

bool MoveLine::is_prose() const {
  if (words.empty() || !position.empty()) return false;
  const auto is_bracketed_move = [](const MoveWord& word) {
    return word.is_bracketed && looks_like_move(word);
  };
  if (opens_with_variation() || std::ranges::none_of(words, is_bracketed_move)) return are_prose(words);
  std::vector<MoveWord> outside = words;
  std::erase_if(outside, [](const MoveWord& word) { return word.is_bracketed; });
  return are_prose(outside);
}

MoveLine split_move_line(std::string_view text, std::optional<OpenComment>& open_comment,
                         const LinesBelow& below) {
  const std::vector<Token> all_tokens = Tokenizer(below).split(text, open_comment);
  Tokens tokens = all_tokens;
  MoveLine line;
  for (; !tokens.empty() && tokens.front().mark == MoveMark::Kind::kComment; tokens = tokens.subspan(1))
    line.marks.push_back({MoveMark::Kind::kComment, 0, tokens.front().text});
  take_setup(tokens, line);
  line.words.reserve(tokens.size());
  std::string_view number;
  int depth = 0;
  for (const Token& token : tokens) {
    if (token.mark) {
      line.marks.push_back({*token.mark, line.words.size(), token.text});
      if (token.mark != MoveMark::Kind::kComment) number = {};
      if (token.mark == MoveMark::Kind::kOpen) ++depth;
      if (token.mark == MoveMark::Kind::kClose) depth = std::max(0, depth - 1);
      continue;
    }
    std::string_view word = token.text;
    // CodinGame's bots may chat after a turn.
    if (!line.words.empty() && equals_ignoring_case(word, "msg")) break;
    if (const std::string_view prefix = number_of(word); !prefix.empty()) {
      number = prefix;
      word.remove_prefix(prefix.size());
    }
    const std::string_view annotation = word.substr(word.find_last_not_of("!?") + 1);
    word.remove_suffix(annotation.size());
    if (!word.empty() && number.empty() && continues(line, word)) {
      line.words.back().text += word;
    } else if (!word.empty() && word != ";") {
      line.words.push_back({std::string(word), std::string(std::exchange(number, {})), depth > 0});
    }
    if (!annotation.empty() && !line.words.empty())
      line.marks.push_back({MoveMark::Kind::kAnnotation, line.words.size(), std::string(annotation)});
  }
  return line;
}

MoveLine split_move_line(std::string_view text) {
  std::optional<OpenComment> open_comment;
  return split_move_line(text, open_comment);
}

std::string write_comment(std::string_view text) { return '{' + escape(text, "{}", "\n\t") + '}'; }

}  // namespace ringside
