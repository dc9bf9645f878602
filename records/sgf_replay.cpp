#include "records/sgf_replay.h"

#include <utility>

#include "platform/text.h"
#include "records/record_text.h"

namespace ringside {
namespace {

using Words = std::span<const std::string_view>;

// More than an error quotes.
constexpr std::size_t kLongestKeptCommand = 100;

// "e 6" is "e6", and "e 6 e 9" is "e6-e9".
std::string token_of(Words words) {
  std::string token;
  for (const std::string_view word : words) {
    if (!token.empty() && is_letter(word.front())) token += '-';
    token += word;
  }
  return token;
}

Result<Point> point_of(Words words) {
  const std::string name = token_of(words);
  if (const std::optional<Point> point = parse_point(name)) return *point;
  return Error{quote(name) + " is not a point on the board"};
}

}  // namespace

SgfCommand::SgfCommand(const Written& written)
    : written_{written.line, std::string(trim(written.text).substr(0, kLongestKeptCommand))},
      plain_(to_lower(without_typography(written.text))),
      words_(split_words(plain_)) {
  if (!words_.empty() && is_digit(words_.front().front())) words_.erase(words_.begin());
}

void SgfReplay::take_command(SgfPlayer player, const SgfCommand& command) {
  const std::string_view verb = command.verb();
  if (verb.empty()) return draft_.fail(command.written(), "the command is missing");
  // These tell of the player, as "time" also does.
  if (verb == "id" || verb == "ranking" || verb == "country") return;

  if (verb == "done" || verb == "time") {
    has_dones_ = has_dones_ || verb == "done";
    done();
  } else if (verb == "edit" || verb == "start") {
    commit();
    // Players go over a finished game by editing it.
    editing_ = verb == "edit" || (editing_ && draft_.record().outcome() != Outcome::kNone);
  } else if (editing_) {
    const bool matters = draft_.record().outcome() == Outcome::kNone && verb != "pick";
    if (matters) draft_.fail(command.written(), "the board was edited, so the moves do not make a game");
  } else if (!take_ending(player, verb)) {
    const Status taken = take_click(player, verb, command.operands(), command.written());
    if (!taken) draft_.fail(command.written(), taken.error().message);
  }
}

bool SgfReplay::take_ending(SgfPlayer player, std::string_view verb) {
  if (verb != "resign" && verb != "winontime" && verb != "loseontime") return false;
  if (pending_ && (pending_->player != player || !has_dones_)) commit();
  if (verb == "resign") {
    resigning_ = resigning_ ? std::nullopt : std::optional(player);
    return true;
  }
  const SgfPlayer winner = header_->winner().value_or(verb == "winontime" ? player : 1 - player);
  draft_.forfeit(opponent(side_of(winner)), kLossOnTime);
  pending_.reset();
  return true;
}

Status SgfReplay::take_click(SgfPlayer player, std::string_view verb, Words operands,
                             const Written& command) {
  // Old files have no Done: the next player's first click confirms what came before.
  if (pending_ && pending_->player != player) commit();
  if (verb == "pass") return propose(player, Action::pass(), command);
  if (verb != "move" && verb != "remove" && verb != "place" && verb != "pick" && verb != "drop") {
    return Error{"the command is unknown"};
  }
  if (operands.empty()) return Error{"the command is cut short"};
  if (verb == "move") return propose(player, parse_action(token_of(operands)), command);
  const std::string_view object = operands.front();
  operands = operands.subspan(1);
  if (verb == "remove") return propose(player, parse_action('x' + token_of(operands)), command);
  if (verb != "place" && object != "board") {
    // A piece is taken from the supply, or put back.
    if (verb == "drop") lifted_ring_.reset();
    return Ok{};
  }

  const Result<Point> point = point_of(operands);
  if (!point) return point.error();
  if (verb == "drop") return drop(player, *point, command);
  if (verb == "place" && object.ends_with('r')) return propose(player, Action::place(*point), command);
  if (verb == "pick") {
    pick(*point);
  } else {
    lifted_ring_ = *point;
  }
  return Ok{};
}

void SgfReplay::pick(Point point) {
  const ActionKind kind = pending_ ? pending_->action.kind() : ActionKind::kNone;
  if (kind == ActionKind::kMove) {
    lifted_ring_ = pending_->action.from();
  } else if (kind != ActionKind::kPlace) {
    commit();
    if (draft_.position().phase() == Phase::kMove) lifted_ring_ = point;
  }
  pending_.reset();
}

Status SgfReplay::drop(SgfPlayer player, Point point, const Written& command) {
  if (draft_.position().phase() == Phase::kPlace) return propose(player, Action::place(point), command);
  const std::optional<Point> from = std::exchange(lifted_ring_, std::nullopt);
  // The first drop is the marker's, into the ring that will move. Dropping the ring back there cancels it.
  if (!from) lifted_ring_ = point;
  if (!from || from == point) return Ok{};
  return propose(player, parse_action(to_string(*from) + '-' + to_string(point)), command);
}

Status SgfReplay::propose(SgfPlayer player, const Result<Action>& action, const Written& command) {
  if (!action) return action.error();
  // Another action of the same kind is a change of mind.
  if (pending_ && pending_->action.kind() != action->kind()) commit();
  pending_ = {player, *action, command};
  lifted_ring_.reset();
  return Ok{};
}

void SgfReplay::commit() {
  if (!pending_) return;
  if (!first_mover_) first_mover_ = pending_->player;
  draft_.play(pending_->written, side_of(pending_->player), pending_->action);
  pending_.reset();
}

void SgfReplay::done() {
  if (resigning_) {
    draft_.forfeit(side_of(*resigning_), kResignation);
    resigning_.reset();
    pending_.reset();
  }
  commit();
}

void SgfReplay::finish() {
  if (!has_dones_) done();
  header_->complete(draft_.record(), first_mover_.value_or(0));
}

}  // namespace ringside
