// Action lists, with a game on each line; and official notation and CodinGame's turn lists, which run on.

#include <algorithm>
#include <set>

#include "platform/text.h"
#include "records/formats.h"
#include "records/move_player.h"
#include "records/record_text.h"
#include "records/tags.h"

namespace ringside {
namespace {

constexpr int kPlacements = 2 * kRingsPerSide;
constexpr std::size_t kLinesToFirstMove = 2 * kPlacements + 4;  // with STEAL, and with blank lines between
constexpr std::string_view kUnclosedComment = "the comment that opens here has no closing '}'";

bool opens_with_placement(const MoveLine& line) {
  return !line.words.empty() && line.words[0].is_placement();
}

bool is_numbered(const MoveLine& line) { return !line.words.empty() && !line.words[0].number.empty(); }

bool has_ring_move(const MoveLine& line) { return std::ranges::any_of(line.words, &MoveWord::has_dash); }

std::ptrdiff_t placements_in(const MoveLine& line) {
  return std::ranges::count_if(line.words, &MoveWord::is_placement);
}

// Whatever follows it. A title may start like a placement, but not like this.
bool opens_with_move_or_removal(const MoveLine& line) {
  const auto opens_with_point = [](std::string_view text) {
    return parse_point(text.substr(0, text.find_first_not_of("0123456789", 1))).has_value();
  };
  const std::string word = to_lower(line.words[0].text);
  const std::size_t dash = word.find('-');
  if (word.starts_with('x')) return opens_with_point(word.substr(1));
  return dash != word.npos && parse_point(word.substr(0, dash)) && opens_with_point(word.substr(dash + 1));
}

bool opens_with_all_placements(const MoveLine& line) {
  return std::ssize(line.words) >= kPlacements &&
         std::all_of(line.words.begin(), line.words.begin() + kPlacements,
                     [](const MoveWord& word) { return word.is_placement() && !word.is_bracketed; });
}

bool is_whole_game(const MoveLine& line) {
  RecordBuilder builder(Variant::kStandard);
  MovePlayer(builder).play(line, 1);
  return builder.position().is_over();
}

// Whether lines without tags or numbers are the turns of one game. It goes by the majority, so that one bad
// line does not change how the others are read.
bool runs_on(std::span<const MoveLine> lines) {
  const auto first_move = std::ranges::find_if(lines, has_ring_move);
  if (first_move == lines.end()) {
    const auto is_one_turn = [](const MoveLine& line) { return !line.has_setup && line.words.size() == 1; };
    return std::ranges::all_of(lines, is_one_turn) &&
           std::ranges::count_if(lines, opens_with_placement) <= kPlacements;
  }
  if (is_whole_game(*first_move)) return false;

  std::ptrdiff_t placed_above = 0;
  for (const MoveLine& line : std::span(lines.begin(), first_move)) placed_above += placements_in(line);
  const bool ends_placements = placed_above > 0 && placed_above + placements_in(*first_move) == kPlacements;
  const auto carries_on = [&](const MoveLine& line) {
    return !line.has_setup && ((ends_placements && &line == &*first_move) || !opens_with_placement(line));
  };
  const std::span rest(std::max(first_move, lines.begin() + 1), lines.end());
  return 2 * std::ranges::count_if(rest, carries_on) > std::ssize(rest);
}

// One placement on each line until all are made, and then a ring move.
bool opens_turn_list(std::span<const std::string_view> lines) {
  int placed = 0;
  for (const std::string_view text : lines.first(std::min(lines.size(), kLinesToFirstMove))) {
    const MoveLine line = split_move_line(text);
    if (line.has_setup || line.words.size() > 1 || (placed == 0 && !opens_with_placement(line))) return false;
    if (has_ring_move(line)) return placed == kPlacements;
    placed += static_cast<int>(placements_in(line));
  }
  return false;
}

// A comment may hold anything, and only JSON looks like one. A variation may open on a line of its own.
bool leaves_moves(std::string_view text, const MoveLine& line) {
  if (!line.is_blank() && !line.opens_with_variation() && !line.is_prose()) return false;
  const bool is_json = contains(text, "{\"") && contains(text, "\":");
  return opens_other_format(is_json ? text : text.substr(0, text.find_first_of("{#")), Format::kMoves);
}

bool opens_official_game(std::string_view text, const MoveLine& line) {
  return looks_like_tag(text) || (is_numbered(line) && line.words[0].is_first_turn() &&
                                  !line.opens_with_variation() && !line.is_prose());
}

// CodinGame's referee ends some games that the official rules would go on with.
void end_as_codingame_does(Record& record) {
  const Position& last = record.game.position();
  const bool may_have_ended = last.phase() == Phase::kPass || last.markers_left() == 0;
  if (!may_have_ended || record.outcome() != Outcome::kNone) return;
  const std::optional<Position> end = end_under({last.rules().variant, Referee::kCodinGame}, record.game);
  if (!end) return;
  record.declared_outcome = end->outcome();
  record.declared_termination = to_string(end->ending());
}

// One game of tags and turns. The take functions return false for a line that belongs to the next game.
class TurnsReader {
 public:
  TurnsReader(RecordLines& lines, RecordBuilder& builder)
      : lines_(lines), builder_(builder), player_(builder) {}

  void read() {
    for (auto text = lines_.peek(); text; text = lines_.peek()) {
      const bool taken = !open_comment_ && looks_like_tag(*text) ? take_tags(*text) : take_moves(*text);
      if (!taken) return finish();
      lines_.advance();
    }
    if (open_comment_) builder_.fail(comment_line_, std::string(kUnclosedComment));
    refuse_stray_text();
    finish();
  }

 private:
  void finish() {
    player_.finish();
    if (is_codingame_list_ && tag_names_.empty()) end_as_codingame_does(builder_.record());
  }

  bool take_tags(std::string_view text) {
    if (has_moves_) return false;
    const Result<TagLine> line = parse_tags(text);
    if (!line) {
      builder_.fail(lines_.number(), line.error().message);
      return true;
    }
    // A game may have no moves, and then only a tag that comes again shows where it ends.
    if (tag_names_.contains(to_lower(line->tags.front().name))) return false;
    builder_.begin(lines_.number());
    for (const Tag& tag : line->tags) {
      tag_names_.insert(to_lower(tag.name));
      if (tag_names_.size() > kMostTags) builder_.fail(lines_.number(), too_many_tags().message);
      if (builder_.fault()) continue;
      const Status applied = apply_tag(tag, builder_.record());
      if (!applied) builder_.fail(lines_.number(), applied.error().message);
    }
    return line->moves.empty() || take_moves(line->moves);
  }

  bool take_moves(std::string_view text) {
    const bool was_in_comment = open_comment_.has_value();
    MoveLine line =
        split_move_line(text, open_comment_, [this](std::size_t index) { return lines_.ahead(index); });
    const bool is_like_title = is_title(line);
    // Taken for the next game's title, a last turn that runs into other text would be lost unnoticed.
    if (has_moves_ && !has_ended() && is_like_title && opens_with_move_or_removal(line))
      builder_.fail({lines_.number(), std::string(text)}, "a turn runs into other text on its line");
    if (!was_in_comment && leaves_moves(text, line)) return false;
    if (!was_in_comment || !line.marks.empty()) comment_line_ = lines_.number();
    if (line.is_blank()) {
      // Above the first move, parentheses are a title's.
      if (!has_moves_)
        std::erase_if(line.marks, [](auto& mark) { return mark.kind != MoveMark::Kind::kComment; });
      player_.play(line, lines_.number());
      return true;
    }
    if (is_like_title) {
      if (has_moves_ && !has_ended() && !stray_text_) stray_text_ = {lines_.number(), std::string(text)};
      return true;
    }
    if (has_moves_ && opens_game(line)) return false;
    refuse_stray_text();
    player_.play(line, lines_.number());
    has_moves_ = true;
    if (line.has_setup || is_numbered(line) || line.words.size() != 1) is_codingame_list_ = false;
    if (!line.words.empty() && !line.words.back().is_bracketed) {
      has_result_ = parse_result(line.words.back().text).has_value();
      after_ring_move_ = line.words.back().has_dash();
    }
    return true;
  }

  bool is_title(const MoveLine& line) const {
    if (!line.opens_with_variation()) return line.is_prose() && !is_numbered_turn(line);
    // A game with no moves of its own may still have variations.
    if (!has_moves_) return !builder_.has_begun() || !is_numbered(line) || line.is_prose();
    return line.is_prose() && !(is_numbered(line) && line.words[0].number.ends_with('.'));
  }

  bool is_numbered_turn(const MoveLine& line) const {
    return has_moves_ && !has_ended() && is_numbered(line);
  }

  bool has_ended() const {
    return !player_.is_in_variation() && (has_result_ || builder_.position().is_over());
  }

  bool opens_game(const MoveLine& line) const {
    if (line.has_setup) return true;
    if (line.opens_with_variation() || player_.is_at_fork()) return false;
    if (line.words[0].is_first_turn() || opens_with_all_placements(line)) return true;
    // A bad game's end cannot be told from its position, but placements after ring moves start another.
    const bool may_have_ended =
        has_ended() || (builder_.fault() && after_ring_move_ && !player_.is_in_variation());
    return may_have_ended && opens_with_placement(line) && !is_numbered(line);
  }

  // Prose within an unfinished game is the next one's title if that game follows, and a mistake otherwise.
  void refuse_stray_text() {
    if (stray_text_) builder_.fail(*stray_text_, "this is not a move");
  }

  RecordLines& lines_;
  RecordBuilder& builder_;
  MovePlayer player_;
  std::set<std::string> tag_names_;
  std::optional<OpenComment> open_comment_;
  std::size_t comment_line_ = 0;  // where that began
  std::optional<Written> stray_text_;
  bool has_moves_ = false;
  bool has_result_ = false;
  bool after_ring_move_ = false;
  bool is_codingame_list_ = true;  // each line is one turn, with no number
};

}  // namespace

bool looks_like_moves(std::string_view line) {
  const MoveLine moves = split_move_line(line);
  return looks_like_tag(line) || (!moves.is_blank() && !moves.opens_with_variation() && !moves.is_prose());
}

bool opens_moves(std::string_view text) {
  const MoveLine line = split_move_line(text);
  return looks_like_tag(text) || !line.position.empty() || opens_with_placement(line);
}

bool surely_opens_moves(std::string_view text) {
  const MoveLine line = split_move_line(text);
  return opens_official_game(text, line) || opens_with_all_placements(line);
}

bool has_a_game_on_each_line(std::span<const std::string_view> lines) {
  std::vector<MoveLine> move_lines;
  for (; !lines.empty(); lines = lines.subspan(1)) {
    MoveLine line = split_move_line(lines.front());
    if (opens_official_game(lines.front(), line) || leaves_moves(lines.front(), line)) break;
    if (line.words.size() == 1 && opens_turn_list(lines)) break;
    if (line.is_prose()) continue;
    std::erase_if(line.words, [](const MoveWord& word) { return word.is_bracketed; });
    line.marks.clear();
    if (line.is_blank()) continue;
    if (move_lines.empty() && is_numbered(line)) return false;
    move_lines.push_back(std::move(line));
  }
  return !move_lines.empty() && !runs_on(move_lines);
}

std::size_t lines_of_last_comment(std::span<const std::string_view> lines) {
  std::optional<OpenComment> open_comment;
  std::size_t count = 0;
  for (const std::string_view text : lines) {
    const bool is_comment = open_comment || trim(text).starts_with('{') || (count > 0 && trim(text).empty());
    count = is_comment && split_move_line(text, open_comment).is_blank() ? count + 1 : 0;
    if (count == 0) open_comment.reset();
  }
  return open_comment ? 0 : count;
}

void read_action_list(RecordLines& lines, RecordBuilder& builder) {
  MovePlayer player(builder);
  while (!builder.has_begun()) {
    const std::optional<std::string_view> text = lines.peek();
    if (!text) return;
    std::optional<OpenComment> open_comment;
    const MoveLine line = split_move_line(*text, open_comment);
    if (opens_official_game(*text, line) || leaves_moves(*text, line)) return;
    if (line.words.size() == 1 && opens_turn_list(lines.look_ahead(kLinesToFirstMove))) return;
    if (line.is_prose() && is_title_of_other_format(lines, Format::kMoves)) return;
    if (!line.is_blank()) player.play(line, lines.number());
    if (!line.is_blank() && open_comment) builder.fail(lines.number(), std::string(kUnclosedComment));
    lines.advance();
  }
  player.finish();
}

void read_turns(RecordLines& lines, RecordBuilder& builder) { TurnsReader(lines, builder).read(); }

}  // namespace ringside
