#include "records/sgf_replay.h"

#include <fmt/core.h>

#include <utility>

#include "platform/text.h"
#include "records/record_text.h"

namespace ringside {
namespace {

using Words = std::span<const std::string_view>;

// RE is one sentence, and searching a huge one for a huge name would take long.
constexpr std::size_t kLongestResultText = 1000;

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

// From `id "name"`.
std::string name_in(std::string_view command) {
  const std::size_t opening = command.find('"');
  const std::size_t closing = command.rfind('"');
  if (opening == closing) return std::string(split_words(command).back());
  return std::string(command.substr(opening + 1, closing - opening - 1));
}

bool mentions(std::string_view text, std::string_view name) {
  const auto is_in_word = [text](std::size_t index) {
    return index < text.size() && (is_letter(text[index]) || is_digit(text[index]));
  };
  const std::size_t start = text.rfind(name);
  return !name.empty() && start != std::string_view::npos && !is_in_word(start - 1) &&
         !is_in_word(start + name.size());
}

Status check_header(std::string_view name, std::string_view value) {
  if (name == "gm" && value != "24" && value != "yinsh") {
    return Error{"this is not a game of YINSH, which is GM[24]"};
  }
  if (name == "vv" && !parse_integer(value, "", 1, 3)) return Error{"only versions VV[1] to VV[3] are known"};
  if (name == "su" && value != "yinsh" && value != "yinsh-blitz") {
    return Error{"the game must be SU[Yinsh] or SU[Yinsh-Blitz]"};
  }
  return Ok{};
}

}  // namespace

void SgfReplay::take_property(std::string_view name, const Written& value) {
  if (name == "p0" || name == "p1") return take_command(name == "p0" ? 0 : 1, value);
  const std::string plain = to_lower(trim(without_typography(value.text)));
  const std::string_view first_word = std::string_view(plain).substr(0, plain.find(' '));
  if (const Status known = check_header(name, first_word); !known) draft_.fail(value, known.error().message);
  if (name == "su" && draft_.action_count() == 0) {
    draft_.record().game =
        Game(Position(Rules{first_word == "yinsh" ? Variant::kStandard : Variant::kBlitz}));
  }
  if (name == "re") result_text_ = value.text.substr(0, kLongestResultText);
  if (name == "outcome") stated_outcome_ = parse_result(plain);
  if (name == "termination") stated_termination_ = value.text;
}

void SgfReplay::take_command(Player player, const Written& command) {
  const std::string plain = to_lower(without_typography(command.text));
  const std::vector<std::string_view> all_words = split_words(plain);
  Words words = all_words;
  if (!words.empty() && is_digit(words.front().front())) words = words.subspan(1);
  if (words.empty()) return draft_.fail(command, "the command is missing");
  const std::string_view verb = words.front();

  if (verb == "id") {
    names_[player] = name_in(contains(command.text, "\"") ? command.text : without_typography(command.text));
  } else if (verb == "done" || verb == "time") {
    has_dones_ = has_dones_ || verb == "done";
    done();
  } else if (verb == "edit" || verb == "start") {
    commit();
    // Players go over a finished game by editing it.
    editing_ = verb == "edit" || (editing_ && draft_.record().outcome() != Outcome::kNone);
  } else if (editing_) {
    const bool matters = draft_.record().outcome() == Outcome::kNone && verb != "pick";
    if (matters) draft_.fail(command, "the board was edited, so the moves do not make a game");
  } else if (verb != "ranking" && !take_ending(player, verb)) {
    const Status taken = take_click(player, verb, words.subspan(1), command);
    if (!taken) draft_.fail(command, taken.error().message);
  }
}

bool SgfReplay::take_ending(Player player, std::string_view verb) {
  if (verb != "resign" && verb != "winontime" && verb != "loseontime") return false;
  if (pending_ && (pending_->player != player || !has_dones_)) commit();
  if (verb == "resign") {
    resigning_ = resigning_ ? std::nullopt : std::optional(player);
    return true;
  }
  const Player winner = winner_in_result_text().value_or(verb == "winontime" ? player : 1 - player);
  draft_.forfeit(opponent(side_of(winner)), kLossOnTime);
  pending_.reset();
  return true;
}

Status SgfReplay::take_click(Player player, std::string_view verb, Words operands, const Written& command) {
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

Status SgfReplay::drop(Player player, Point point, const Written& command) {
  if (draft_.position().phase() == Phase::kPlace) return propose(player, Action::place(point), command);
  const std::optional<Point> from = std::exchange(lifted_ring_, std::nullopt);
  // The first drop is the marker's, into the ring that will move. Dropping the ring back there cancels it.
  if (!from) lifted_ring_ = point;
  if (!from || from == point) return Ok{};
  return propose(player, parse_action(to_string(*from) + '-' + to_string(point)), command);
}

Status SgfReplay::propose(Player player, const Result<Action>& action, const Written& command) {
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

// RE is a sentence in the player's language, of which only the winner's name can be relied on.
std::optional<SgfReplay::Player> SgfReplay::winner_in_result_text() const {
  const bool names_first = mentions(result_text_, names_[0]);
  if (names_first == mentions(result_text_, names_[1])) return std::nullopt;
  return names_first ? 0 : 1;
}

void SgfReplay::finish() {
  if (!has_dones_) done();
  Record& record = draft_.record();
  for (Player player = 0; player < names_.size(); ++player) record.names[side_of(player)] = names_[player];
  if (const auto winner = winner_in_result_text(); winner && record.outcome() == Outcome::kNone) {
    record.declared_outcome = win_for(side_of(*winner));
  }
  record.declared_outcome = stated_outcome_.value_or(record.declared_outcome);
  record.declared_termination = stated_termination_.value_or(record.declared_termination);
}

}  // namespace ringside
