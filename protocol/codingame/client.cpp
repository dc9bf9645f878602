#include "protocol/codingame/client.h"

#include <fmt/format.h>

#include "platform/text.h"
#include "protocol/codingame/messages.h"
#include "records/turn_notation.h"

namespace ringside {
namespace {

bool is_yes_or_no(const std::string& answer) {
  return equals_ignoring_case(answer, "yes") || equals_ignoring_case(answer, "no");
}

bool is_turn(const std::string& answer) { return equals_ignoring_case(answer, kSteal) || actions_in(answer); }

std::string describe(const Position& position, bool with_count) {
  std::string text = fmt::format("{}\n", kGridSize);
  for (int column = 0; column < kGridSize; ++column)
    text += codingame_column(position, column, position.actor()) + '\n';
  const std::vector<std::vector<Action>> turns = legal_turns(position);
  // CodinGame's referee sends the turns even to a bot that declined them, and bots are written for that.
  text += fmt::format("{}\n", with_count ? turns.size() : 0);
  for (const std::vector<Action>& turn : turns) text += to_long_form(turn) + '\n';
  return text;
}

}  // namespace

std::string CodinGameClient::await_answer(bool (*is_answer)(const std::string&)) {
  std::string skipped;
  try {
    while (true) {
      const std::string_view line = bot_->next_line();
      if (std::string answer = bare_turn(line); is_answer(answer)) return answer;
      skipped = trim(line);
    }
  } catch (const Forfeit& forfeit) {
    if (forfeit.kind() != Forfeit::Kind::kTime || skipped.empty()) throw;
    throw Forfeit(Forfeit::Kind::kIllegal, fmt::format("sent {}, and {}", quote(skipped), forfeit.what()));
  }
}

void CodinGameClient::begin_game(Variant /*variant*/, Side side) {
  bot_.emplace(settings_.command, settings_.observers);
  if (!settings_.options.empty()) bot_->warn("speaks CodinGame's protocol, which has no options");
  bot_->ask(side == Side::kWhite ? "1\n" : "2\n", "yes or no", kCodinGameGreetingTime + margin_);
  wants_turns_ = equals_ignoring_case(await_answer(is_yes_or_no), "yes");
}

Answer CodinGameClient::act(const Game& game, const Request& request) {
  // On CodinGame a blocked player loses, so a bot does not know how to pass.
  if (game.position().phase() == Phase::kPass) return {{Action::pass()}};

  bot_->ask(describe(game.position(), wants_turns_), "a turn", request.patience);
  const std::string answer = await_answer(is_turn);
  const std::chrono::nanoseconds time = bot_->elapsed();
  if (equals_ignoring_case(answer, kSteal))
    throw Forfeit(Forfeit::Kind::kIllegal, "played STEAL, which was not offered");
  Result<std::vector<Action>> actions = parse_turn(game.position(), answer);
  if (!actions)
    throw Forfeit(Forfeit::Kind::kIllegal,
                  fmt::format("played {}: {}", quote(answer), actions.error().message));
  return {std::move(*actions), time};
}

}  // namespace ringside
