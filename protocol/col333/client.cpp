#include "protocol/col333/client.h"

#include <fmt/format.h>

#include <algorithm>

#include "platform/text.h"
#include "records/col333_notation.h"

namespace ringside {
namespace {

// Anything else is a bot's debugging text.
bool looks_like_turn(std::string_view line) {
  constexpr std::array<std::string_view, 6> kVerbs = {"p", "s", "m", "rs", "re", "x"};
  const std::vector<std::string_view> words = split_words(line);
  return words.size() >= 3 && std::find(kVerbs.begin(), kVerbs.end(), to_lower(words[0])) != kVerbs.end() &&
         words[1].find_first_not_of("-0123456789") == std::string_view::npos;
}

// The notation has no pass, so a turn may stop short of one.
Result<std::vector<Action>> read_turn(const Position& before, std::string_view line) {
  Result<std::vector<Action>> actions = parse_col333_turn(before, line, Partial::kAllowed);
  if (!actions) return actions;
  TurnBuilder turn(before);
  for (const Action action : *actions) turn.add(action).or_throw();
  if (turn.position().phase() == Phase::kPass && turn.position().actor() == before.actor()) {
    turn.add(Action::pass()).or_throw();
  }
  return turn.finish(Partial::kRefused);
}

}  // namespace

void Col333Client::begin_game(Variant /*variant*/, Side side) {
  bot_.emplace(settings_.command, settings_.observers);
  if (!settings_.options.empty()) bot_->warn("speaks COL333, which has no options");
  greeting_ =
      fmt::format("{} {} {} {}\n", side == Side::kWhite ? 1 : 2, kRingsPerSide, clock_.count(), kRowLength);
  turns_known_ = 0;
}

Answer Col333Client::act(const Game& game, const Request& request) {
  if (game.position().phase() == Phase::kPass) return {{Action::pass()}};

  std::string news = std::exchange(greeting_, "");
  const std::vector<Turn> turns = turns_of(game);
  for (; turns_known_ < turns.size(); ++turns_known_) {
    const Turn& turn = turns[turns_known_];
    const std::string text = to_col333(turn.actions);
    if (turn.side() != game.position().actor() && !text.empty()) news += text + '\n';
  }
  bot_->ask(news, "a turn", request.patience);
  std::string_view line = bot_->next_line();
  while (!looks_like_turn(line)) line = bot_->next_line();
  const std::chrono::nanoseconds time = bot_->elapsed();

  Result<std::vector<Action>> actions = read_turn(game.position(), line);
  if (!actions)
    throw Forfeit(Forfeit::Kind::kIllegal,
                  fmt::format("played {}: {}", quote(trim(line)), actions.error().message));
  return {std::move(*actions), time};
}

}  // namespace ringside
