#include "protocol/ugi/session.h"

#include <fmt/format.h>

#include "engine/rules/legality.h"
#include "engine/rules/movegen.h"
#include "engine/rules/perft.h"
#include "engine/rules/position_string.h"
#include "platform/lines.h"
#include "platform/text.h"
#include "protocol/ugi/picture.h"
#include "protocol/ugi/replies.h"

namespace ringside::ugi {
namespace {

const char* const kStalePosition = "the last position was refused; send a new one first";

std::string truth(bool value) { return value ? "true" : "false"; }

}  // namespace

Session::~Session() {
  stop();
  finish();
}

void Session::run(std::istream& input) {
  LineSplitter lines(kLongestLine);
  for (auto line = lines.next(input); line && handle(line->text); line = lines.next(input)) {
  }
  finish();
}

bool Session::handle(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  const std::vector<std::string_view> words = split_words(line);
  const std::string command = words.empty() ? "" : to_lower(words.front());
  if (line.size() > kLongestLine) {
    refuse(command, {"the line is longer than 1 MiB"});
  } else if (command == "quit") {
    stop();
    finish();
    return false;
  } else if (!words.empty()) {
    if (const Status done = dispatch(command, Words(words).subspan(1)); !done) refuse(command, done.error());
  }
  return true;
}

Status Session::dispatch(const std::string& command, Words words) {
  if (command == "go") return go(words);
  if (command == "query") return query(words);
  if (command == "setoption") return set_option(words);
  if (command == "position") return set_position(parse_position_command(words, position_.rules()));
  if (command == "moves") {
    return position_refused_ ? Error{kStalePosition} : set_position(play_tokens(position_, words));
  }
  if (command == "ugi") {
    identify();
  } else if (command == "isready") {
    get_ready();
  } else if (command == "uginewgame") {
    finish();
    player_->new_game();
  } else if (command == "stop") {
    stop();
  } else if (command == "ponderhit") {
    player_->ponder_hit();
  } else if (command == "d") {
    say(draw_position(position_));
    say({to_string(position_)});
  } else if (command == "help") {
    say(help_lines());
  } else {
    return Error{"unknown command " + quote(command) + "; try help"};
  }
  return Ok{};
}

// Whoever waits for an answer gets one.
void Session::refuse(const std::string& command, const Error& error) {
  say({"info string error: " + error.message});
  if (command == "position" || command == "moves") position_refused_ = true;
  if (command == "query") say({"response error"});
  if (command != "go") return;
  // Answers keep their order, unless that would mean stopping a search.
  finish_perft();
  if (!player_->awaits_stop()) player_->finish();
  say({"bestmove none"});
}

void Session::identify() {
  const Identity identity = player_->identity();
  std::vector<std::string> lines{"id name " + identity.name, "id author " + identity.author};
  for (const OptionInfo& option : identity.options) lines.push_back(option_line(option));
  lines.emplace_back("ugiok");
  say(lines);
}

void Session::get_ready() {
  if (const Status prepared = player_->prepare(); !prepared) refuse("isready", prepared.error());
  say({"readyok"});
}

Status Session::set_option(Words words) {
  const Result<SetOptionCommand> command = parse_set_option(words);
  if (!command) return command.error();
  finish_perft();
  Status set = player_->set_option(command->name, command->value);
  if (!set || !equals_ignoring_case(command->name, "Variant")) return set;
  const Result<Variant> variant = parse_variant(command->value);
  return set_position(variant ? Result(Position(Rules{*variant})) : variant.error());
}

Status Session::set_position(const Result<Position>& position) {
  if (!position) return position.error();
  finish();
  position_ = *position;
  position_refused_ = false;
  return Ok{};
}

Status Session::go(Words words) {
  if (position_refused_) return Error{kStalePosition};
  const Result<GoCommand> command = parse_go(words, position_);
  if (!command) return command.error();
  finish();
  if (command->perft_depth) {
    perft_stopped_ = false;
    if (!perft_) perft_.emplace();
    perft_->start(
        [this, position = position_, depth = *command->perft_depth] { count_sequences(position, depth); });
    return Ok{};
  }
  return player_->go(position_, command->limits,
                     [this](const std::vector<std::string>& lines) { say(lines); });
}

void Session::count_sequences(const Position& position, int depth) {
  std::uint64_t total = depth == 0 ? 1 : 0;
  for (const Action action : depth == 0 ? ActionList() : legal_actions(position)) {
    const std::uint64_t count = perft(position.after(action), depth - 1, &perft_stopped_);
    if (perft_stopped_) return say({"info string error: perft was stopped before its end"});
    say({fmt::format("{}: {}", to_string(action), count)});
    total += count;
  }
  say({fmt::format("nodes {}", total)});
}

Status Session::query(Words words) {
  if (words.empty()) return Error{"query needs p1turn, gameover, result, moves, fen or after"};
  const Result<std::string> text = answer(to_lower(words.front()), words.subspan(1));
  if (!text) return text.error();
  say({text->empty() ? "response" : "response " + *text});
  return Ok{};
}

Result<std::string> Session::answer(const std::string& question, Words words) const {
  const Position& position = position_;
  if (question == "after") {
    const Result<Position> after = play_tokens(position, words);
    return after ? Result(to_string(*after)) : after.error();
  }
  if (!words.empty()) return Error{"query " + quote(question) + " is followed by " + quote(words.front())};
  if (question == "p1turn") return truth(position.actor() == Side::kWhite);
  if (question == "gameover") return truth(position.is_over());
  if (question == "result") return std::string(kResultNames[static_cast<int>(position.outcome())]);
  if (question == "fen") return to_string(position);
  if (question == "moves") {
    const ActionList actions = legal_actions(position);
    return to_string({actions.begin(), actions.end()});
  }
  return Error{"unknown query " + quote(question)};
}

void Session::stop() {
  perft_stopped_ = true;
  player_->stop();
}

void Session::finish() {
  finish_perft();
  player_->finish();
}

void Session::finish_perft() {
  if (perft_) perft_->wait();
}

void Session::say(const std::vector<std::string>& lines) {
  const std::lock_guard lock(output_mutex_);
  for (const std::string& line : lines) write_line_(line);
}

}  // namespace ringside::ugi
