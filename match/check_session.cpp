#include "match/check_session.h"

#include <fmt/format.h>

#include "engine/rules/legality.h"
#include "platform/text.h"
#include "protocol/ugi/client.h"

namespace ringside {
namespace {

constexpr std::size_t kLongestIntroduction = 1000;
constexpr std::size_t kLongestKeptLine = 4096;

}  // namespace

CheckSession::CheckSession(const ClientSettings& settings)
    : engine_(settings.command, settings.observers), patience_(settings.startup_time) {
  engine_.ask("ugi\n", "ugiok", patience_);
  for (std::string_view line = engine_.next_line(); !after_keyword(line, "ugiok");
       line = engine_.next_line()) {
    if (introduction_.size() < kLongestIntroduction)
      introduction_.emplace_back(line.substr(0, kLongestKeptLine));
  }
  tell(ugi_option_commands(settings));
  tell("uginewgame\n");
}

void CheckSession::fail_here(const std::string& detail) const {
  fail(fmt::format("{}, after `{}`", detail, ugi_position_command(game_)));
}

void CheckSession::tell(const std::string& commands) {
  engine_.ask(commands + "isready\n", "readyok", patience_);
  for (std::string_view line = engine_.next_line(); !after_keyword(line, "readyok");
       line = engine_.next_line()) {
    if (after_keyword(line, "bestmove") || after_keyword(line, "response"))
      fail(fmt::format("sent {} when none was due", quote(line)));
  }
}

void CheckSession::set_position(const Game& game) {
  game_ = game;
  tell(ugi_position_command(game) + '\n');
}

void CheckSession::expect_response(std::string_view query, std::string_view expected) {
  engine_.ask(fmt::format("query {}\n", query), fmt::format("a response to `query {}`", query), patience_);
  const std::string_view response = engine_.await("response");
  if (response != expected)
    fail_here(fmt::format("answered `query {}` with {}, not '{}'", query, quote(response), expected));
}

void CheckSession::expect_bestmove(const std::string& command, Milliseconds patience) {
  engine_.ask(command + '\n', fmt::format("bestmove for `{}`", command), patience);
  last_info_.clear();
  std::optional<std::string_view> answer;
  while (!answer) {
    const std::string_view line = engine_.next_line();
    if (after_keyword(line, "info")) last_info_ = line;
    answer = after_keyword(line, "bestmove");
  }
  if (split_words(*answer).size() != 1)
    fail("sent a bestmove that is not exactly one action: " + quote(*answer));
  const Result<Action> action = parse_legal_action(game_.position(), *answer);
  if (!action) fail_here(action.error().message);
  tell("");
}

}  // namespace ringside
