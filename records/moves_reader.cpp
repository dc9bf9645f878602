// Action lists, with a game on each line; and official notation and CodinGame's turn lists, which run on.

#include <algorithm>
#include <set>

#include "platform/text.h"
#include "records/formats.h"
#include "records/move_player.h"
#include "records/tags.h"

namespace ringside {
namespace {

constexpr int kPlacements = 2 * kRingsPerSide;

bool opens_with_placement(const MoveLine& line) {
  return !line.words.empty() && line.words[0].is_placement();
}

bool is_numbered(const MoveLine& line) { return !line.words.empty() && !line.words[0].number.empty(); }

bool has_ring_move(const MoveLine& line) { return std::ranges::any_of(line.words, &MoveWord::has_dash); }

std::ptrdiff_t placements_in(const MoveLine& line) {
  return std::ranges::count_if(line.words, &MoveWord::is_placement);
}

bool is_whole_game(const MoveLine& line) {
  Draft draft(Variant::kStandard);
  MovePlayer(draft).play(line, 1);
  return draft.position().is_over();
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

// One game of tags and turns. The take functions return false for a line that belongs to the next game.
class TurnsReader {
 public:
  TurnsReader(RecordLines& lines, Draft& draft) : lines_(lines), draft_(draft), player_(draft) {}

  void read() {
    for (auto text = lines_.peek(); text; text = lines_.peek()) {
      const bool taken = !open_comment_ && looks_like_tag(*text) ? take_tags(*text) : take_moves(*text);
      if (!taken) return player_.finish();
      lines_.advance();
    }
    if (open_comment_) draft_.fail(comment_line_, "the comment that opens here has no closing '}'");
    refuse_stray_text();
    player_.finish();
  }

 private:
  bool take_tags(std::string_view text) {
    if (has_moves_) return false;
    const Result<TagLine> line = parse_tags(text);
    if (!line) {
      draft_.fail(lines_.number(), line.error().message);
      return true;
    }
    // A game may have no moves, and then only a tag that comes again shows where it ends.
    if (tag_names_.contains(line->tags.front().name)) return false;
    draft_.begin(lines_.number());
    for (const Tag& tag : line->tags) {
      tag_names_.insert(tag.name);
      const Status applied = apply_tag(tag, draft_.record());
      if (!applied) draft_.fail(lines_.number(), applied.error().message);
    }
    return line->moves.empty() || take_moves(line->moves);
  }

  bool take_moves(std::string_view text) {
    const bool was_in_comment = open_comment_.has_value();
    MoveLine line = split_move_line(text, open_comment_);
    if (!was_in_comment || !line.marks.empty()) comment_line_ = lines_.number();
    if (line.is_blank()) {
      // Above the first move, parentheses are a title's.
      if (!has_moves_)
        std::erase_if(line.marks, [](auto& mark) { return mark.kind != MoveMark::Kind::kComment; });
      player_.play(line, lines_.number());
      return true;
    }
    if (is_title(line)) {
      if (has_moves_ && !has_ended() && !stray_text_) stray_text_ = {lines_.number(), std::string(text)};
      return true;
    }
    if (has_moves_ && opens_game(line)) return false;
    refuse_stray_text();
    player_.play(line, lines_.number());
    has_moves_ = true;
    if (!line.words.empty() && !line.words.back().is_bracketed) {
      has_result_ = parse_result(line.words.back().text).has_value();
      after_ring_move_ = line.words.back().has_dash();
    }
    return true;
  }

  bool is_title(const MoveLine& line) const {
    if (!line.opens_with_variation()) return line.is_prose() && !is_numbered_turn(line);
    // A game with no moves of its own may still have variations.
    if (!has_moves_) return !draft_.has_begun() || !is_numbered(line) || line.is_prose();
    return line.is_prose() && !(is_numbered(line) && line.words[0].number.ends_with('.'));
  }

  bool is_numbered_turn(const MoveLine& line) const {
    return has_moves_ && !has_ended() && is_numbered(line);
  }

  bool has_ended() const {
    return !player_.is_in_variation() && (has_result_ || draft_.position().is_over());
  }

  bool opens_game(const MoveLine& line) const {
    if (line.has_setup) return true;
    if (line.opens_with_variation() || player_.is_at_fork()) return false;
    if (line.words[0].is_first_turn()) return true;
    // A bad game's end cannot be told from its position, but placements after ring moves start another.
    const bool may_have_ended =
        has_ended() || (draft_.fault() && after_ring_move_ && !player_.is_in_variation());
    return may_have_ended && opens_with_placement(line) && !is_numbered(line);
  }

  // Prose within an unfinished game is the next one's title if that game follows, and a mistake otherwise.
  void refuse_stray_text() {
    if (stray_text_) draft_.fail(*stray_text_, "this is not a move");
  }

  RecordLines& lines_;
  Draft& draft_;
  MovePlayer player_;
  std::set<std::string> tag_names_;
  std::optional<std::string> open_comment_;
  std::size_t comment_line_ = 0;  // where that began
  std::optional<Written> stray_text_;
  bool has_moves_ = false;
  bool has_result_ = false;
  bool after_ring_move_ = false;
};

}  // namespace

bool looks_like_moves(std::string_view line) {
  const MoveLine moves = split_move_line(line);
  return looks_like_tag(line) || (!moves.is_blank() && !moves.opens_with_variation() && !moves.is_prose());
}

bool has_a_game_on_each_line(std::span<const std::string_view> lines) {
  std::vector<MoveLine> move_lines;
  for (const std::string_view text : lines) {
    if (looks_like_tag(text)) return false;
    MoveLine line = split_move_line(text);
    if (line.is_prose()) continue;
    std::erase_if(line.words, [](const MoveWord& word) { return word.is_bracketed; });
    line.marks.clear();
    if (line.is_blank()) continue;
    if (move_lines.empty() && is_numbered(line)) return false;
    move_lines.push_back(std::move(line));
  }
  return !runs_on(move_lines);
}

std::size_t lines_of_last_comment(std::span<const std::string_view> lines) {
  std::optional<std::string> open_comment;
  std::size_t count = 0;
  for (const std::string_view text : lines) {
    const bool is_comment = open_comment || trim(text).starts_with('{') || (count > 0 && trim(text).empty());
    count = is_comment && split_move_line(text, open_comment).is_blank() ? count + 1 : 0;
    if (count == 0) open_comment.reset();
  }
  return open_comment ? 0 : count;
}

void read_action_list(RecordLines& lines, Draft& draft) {
  MovePlayer player(draft);
  while (!draft.has_begun()) {
    const std::optional<std::string_view> text = lines.peek();
    if (!text) return;
    if (const MoveLine line = split_move_line(*text); !line.is_blank()) player.play(line, lines.number());
    lines.advance();
  }
  player.finish();
}

void read_turns(RecordLines& lines, Draft& draft) { TurnsReader(lines, draft).read(); }

}  // namespace ringside
