#include "records/move_player.h"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "engine/rules/position_string.h"
#include "platform/text.h"
#include "records/record_text.h"
#include "records/turn_notation.h"

namespace ringside {
namespace {

void set_up(const MoveLine& line, std::size_t line_number, RecordBuilder& builder) {
  const Rules rules{line.variant.value_or(builder.position().rules().variant)};
  const Result<Position> start =
      line.position.empty() ? Position(rules) : parse_position(line.position, rules);
  if (!start) return builder.fail({line_number, line.position}, start.error().message);
  builder.record().game = Game(*start);
}

// Nothing for "11...", which is chess's way to number the second of a pair.
std::optional<std::int64_t> turn_number_of(const MoveWord& word) {
  if (word.number.empty() || contains(word.number, "..")) return std::nullopt;
  const std::string digits = word.number.substr(0, word.number.find_first_of(".):"));
  const Result<std::int64_t> number = parse_integer(digits, "", 0, std::numeric_limits<int>::max());
  return number ? std::optional(*number) : std::nullopt;
}

// How many actions come before each turn, and then how many there are in all.
std::vector<std::size_t> turn_starts(const Game& game) {
  std::vector<std::size_t> starts = {0};
  for (const Turn& turn : turns_of(game)) starts.push_back(starts.back() + turn.actions.size());
  return starts;
}

}  // namespace

void MovePlayer::play(const MoveLine& line, std::size_t line_number) {
  if (!line.is_blank()) builder_.begin(line_number);
  if (line.has_setup) set_up(line, line_number, builder_);
  auto mark = line.marks.begin();
  for (std::size_t index = 0; index <= line.words.size(); ++index) {
    for (; mark != line.marks.end() && mark->words_before == index; ++mark) take_mark(*mark, line_number);
    if (index < line.words.size()) take_word(line.words[index], line_number);
  }
}

void MovePlayer::finish() {
  if (!outers_.empty())
    builder_.fail(outers_.back().line_number, "the variation that opens here has no closing ')'");
  const Record& record = builder_.record();
  if (record.declared_outcome == Outcome::kNone || record.declared_outcome == record.outcome()) return;
  builder_.fail(builder_.first_line(),
                fmt::format("the result is given as {}, but the moves end in {}",
                            result_text(record.declared_outcome), result_text(record.outcome())));
}

GameTree::Index MovePlayer::keep_line() {
  return builder_.record().notes.add_line(builder_.record().game.actions());
}

void MovePlayer::take_mark(const MoveMark& mark, std::size_t line_number) {
  if (mark.kind == MoveMark::Kind::kOpen) return open_variation(line_number);
  if (mark.kind == MoveMark::Kind::kClose) return close_variation(line_number);
  if (builder_.skips_notes()) return;
  if (mark.kind == MoveMark::Kind::kAnnotation) {
    if (builder_.action_count() > 0 && !is_at_fork_) builder_.record().notes.annotate(keep_line(), mark.text);
    return;
  }
  if (is_at_fork_) return held_comments_.push_back(mark.text);
  builder_.record().notes.add_comment(keep_line(), mark.text);
}

void MovePlayer::open_variation(std::size_t line_number) {
  is_at_fork_ = true;
  if (++depth_ > kMaxNesting) builder_.fail(line_number, nested_too_deep().message);
  if (builder_.fault()) return;
  // Now, so that it ranks above its variations.
  keep_line();
  outers_.push_back({builder_.record().game, numbering_, line_number});
}

void MovePlayer::close_variation(std::size_t line_number) {
  if (depth_ == 0) return builder_.fail(line_number, "a ')' has no '(' before it");
  --depth_;
  is_at_fork_ = false;
  if (builder_.fault()) return;
  const GameTree::Index end = keep_line();
  for (const std::string& comment : std::exchange(held_comments_, {}))
    builder_.record().notes.add_comment(end, comment);
  builder_.record().game = std::move(outers_.back().game);
  numbering_ = outers_.back().numbering;
  outers_.pop_back();
}

// A variation replaces the turn before it. Where turns are numbered one by one, its number may instead name
// an earlier turn, or the next.
Status MovePlayer::go_to_fork(const MoveWord& first) {
  Game& game = builder_.record().game;
  const std::vector<std::size_t> starts = turn_starts(game);
  const auto start_of = [&](std::int64_t number) -> std::optional<std::size_t> {
    const std::int64_t index = number - static_cast<std::int64_t>(first_turn_number(game));
    if (index < 0 || index >= std::ssize(starts)) return std::nullopt;
    return starts[static_cast<std::size_t>(index)];
  };
  const std::optional<std::int64_t> number = turn_number_of(first);
  const bool counts_turns = !numbering_ || start_of(numbering_->number) == numbering_->actions_before;
  const std::size_t last_turn = starts[starts.size() > 1 ? starts.size() - 2 : 0];
  const std::optional<std::size_t> fork = number && counts_turns ? start_of(*number) : last_turn;
  if (!fork) return Error{"the line that this variation leaves does not reach that turn"};
  game.keep_first(*fork);
  return Ok{};
}

void MovePlayer::take_result(const Written& written, Outcome outcome) {
  Outcome& declared = builder_.record().declared_outcome;
  if (is_in_variation() || outcome == Outcome::kNone || outcome == declared) return;
  if (declared != Outcome::kNone)
    builder_.fail(written, "the result was given before as " + std::string(result_text(declared)));
  declared = outcome;
}

void MovePlayer::take_word(const MoveWord& word, std::size_t line_number) {
  const bool opens_variation = std::exchange(is_at_fork_, false);
  if (builder_.fault()) return;
  const Written move{line_number, word.number + word.text};
  if (const std::optional<Outcome> outcome = parse_result(word.text)) return take_result(move, *outcome);
  if (const Status forked = opens_variation ? go_to_fork(word) : Ok{}; !forked)
    return builder_.fail(move, forked.error().message);
  if (const auto number = turn_number_of(word)) {
    const auto played = [this] {
      return static_cast<std::int64_t>(builder_.action_count() - numbering_->actions_before);
    };
    if (numbering_ && !opens_variation && *number > numbering_->number + std::max<std::int64_t>(played(), 1))
      builder_.warn(line_number,
                    quote(move.text) + ": the numbers skip, so turns may be missing before this one");
    numbering_ = {*number, builder_.action_count()};
  }

  if (equals_ignoring_case(word.text, "steal")) {
    // The players change places, which leaves the board as it is.
    if (builder_.position().rings_placed() != 1) builder_.fail(move, "only the first ring can be stolen");
  } else if (builder_.position().rings_placed() == 0 && !word.number.empty() && !word.is_first_turn()) {
    builder_.fail(move, "the turns before this one are missing");
  } else {
    builder_.play(move, parse_turn(builder_.position(), word.text, Partial::kAllowed));
  }
  for (const std::string& comment : std::exchange(held_comments_, {}))
    builder_.record().notes.add_comment(keep_line(), comment);
}

}  // namespace ringside
