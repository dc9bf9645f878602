#include "records/sgf_replay.h"

#include <algorithm>
#include <utility>

#include "platform/text.h"
#include "records/date.h"
#include "records/formats.h"
#include "records/record_text.h"
#include "records/tags.h"

namespace ringside {
namespace {

using Words = std::span<const std::string_view>;

// More than an error quotes.
constexpr std::size_t kLongestKeptCommand = 100;

constexpr bool is_space(char sign) { return sign == ' ' || (sign >= '\t' && sign <= '\r'); }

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

// RE is one sentence, and searching a huge one for a huge name would take long.
constexpr std::size_t kLongestResultText = 1000;

// These say how the game is stored, or have a field in a record.
constexpr std::array<std::string_view, 12> kOwnProperties = {
    "", "ap", "ca", "cm", "dt", "ff", "gm", "re", "su", "vv", "outcome", "termination"};

std::string tag_name_of(std::string_view property) {
  for (const SgfName& known : kSgfTags) {
    if (equals_ignoring_case(known.property, property)) return std::string(known.meaning);
  }
  std::string name(property);
  for (char& letter : name) letter = is_letter(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
  return name;
}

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

Status check_known(std::string_view name, std::string_view value) {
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

Status SgfHeader::take_property(std::string_view name, const std::string& value, bool is_in_root) {
  const std::string plain = to_lower(trim(without_typography(value)));
  const std::string_view first_word = std::string_view(plain).substr(0, plain.find(' '));
  if (name == "su") variant_ = first_word == "yinsh" ? Variant::kStandard : Variant::kBlitz;
  if (name == "dt") date_ = trim(value);
  if (name == "re") result_text_ = value.substr(0, kLongestResultText);
  if (name == "outcome") stated_outcome_ = parse_result(plain);
  if (name == "termination") stated_termination_ = value;
  if (name == "tag") {
    const std::size_t space = std::min(value.find(' '), value.size());
    tags_.push_back({value.substr(0, space), value.substr(std::min(space + 1, value.size()))});
  } else if (is_in_root && std::ranges::count(kOwnProperties, name) == 0) {
    tags_.push_back({tag_name_of(name), value});
  }
  if (tags_.size() > kMostTags) return too_many_tags();
  return check_known(name, first_word);
}

void SgfHeader::take_player_fact(SgfPlayer player, std::string_view verb, std::string_view command) {
  if (verb == "id") {
    names_[player] = contains(command, "\"") ? name_in(command) : name_in(without_typography(command));
  } else if (const std::size_t start = to_lower(command).find(verb); start != std::string::npos) {
    player_facts_[player][verb == "ranking" ? "Ranking" : "Country"] =
        trim(command.substr(start + verb.size()));
  }
}

// RE is a sentence in the player's language, of which only the winner's name can be relied on.
std::optional<SgfPlayer> SgfHeader::winner() const {
  const bool names_first = mentions(result_text_, names_[0]);
  if (names_first == mentions(result_text_, names_[1])) return std::nullopt;
  return names_first ? 0 : 1;
}

void SgfHeader::complete(Record& record, SgfPlayer white) const {
  record.names = {{names_[white], names_[1 - white]}};
  set_date(record, date_, DateForms::kSgf);
  for (const Tag& tag : tags_) keep_tag(tag, record);
  for (const Side side : kSides) {
    for (const auto& [fact, value] : player_facts_[side == Side::kWhite ? white : 1 - white])
      record.set_tag(std::string(side_name(side)) + fact, value);
  }
  if (date_ != record.date) record.date_text = date_;
  if (const std::optional<SgfPlayer> player = winner(); player && record.outcome() == Outcome::kNone) {
    record.declared_outcome = win_for(player == white ? Side::kWhite : Side::kBlack);
  }
  record.declared_outcome = stated_outcome_.value_or(record.declared_outcome);
  record.declared_termination = stated_termination_.value_or(record.declared_termination);
}

void SgfCommand::read(const Written& written) {
  written_.line = written.line;
  written_.text = trim(written.text).substr(0, kLongestKeptCommand);
  plain_ = written.text;
  if (!is_ascii(plain_)) plain_ = without_typography(plain_);
  words_.clear();
  for (std::size_t start = 0, end = 0; start < plain_.size(); start = ++end) {
    for (; end < plain_.size() && !is_space(plain_[end]); ++end) {
      if (is_letter(plain_[end])) plain_[end] |= 'a' - 'A';
    }
    if (end > start) words_.emplace_back(&plain_[start], end - start);
  }
  if (!words_.empty() && is_digit(words_.front().front())) words_.erase(words_.begin());
}

void SgfReplay::take_command(SgfPlayer player, const SgfCommand& command) {
  const std::string_view verb = command.verb();
  if (verb.empty()) return builder_.fail(command.written(), "the command is missing");

  if (verb == "done" || verb == "time") {
    has_dones_ = has_dones_ || verb == "done";
    done();
  } else if (verb == "edit" || verb == "start") {
    commit();
    // Players go over a finished game by editing it.
    editing_ = verb == "edit" || (editing_ && builder_.record().outcome() != Outcome::kNone);
  } else if (editing_) {
    const bool matters = builder_.record().outcome() == Outcome::kNone && verb != "pick";
    if (matters) builder_.fail(command.written(), "the board was edited, so the moves do not make a game");
  } else if (!take_ending(player, verb)) {
    const Status taken = take_click(player, verb, command.operands(), command.written());
    if (!taken) builder_.fail(command.written(), taken.error().message);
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
  builder_.forfeit(opponent(side_of(winner)), kLossOnTime);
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
    if (builder_.position().phase() == Phase::kMove) lifted_ring_ = point;
  }
  pending_.reset();
}

Status SgfReplay::drop(SgfPlayer player, Point point, const Written& command) {
  if (builder_.position().phase() == Phase::kPlace) return propose(player, Action::place(point), command);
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
  builder_.play(pending_->written, side_of(pending_->player), pending_->action);
  pending_.reset();
}

void SgfReplay::done() {
  if (resigning_) {
    builder_.forfeit(side_of(*resigning_), kResignation);
    resigning_.reset();
    pending_.reset();
  }
  commit();
}

void SgfReplay::finish() {
  if (!has_dones_) done();
  header_->complete(builder_.record(), first_mover_.value_or(0));
}

}  // namespace ringside
