#include "protocol/ugi/client.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/rules/position_string.h"
#include "platform/text.h"

namespace ringside {
namespace {

constexpr Milliseconds kQuitPatience{500};
constexpr std::size_t kMostOptions = 10'000;

// In lower case.
std::set<std::string> read_option_names(Conversation& engine) {
  std::set<std::string> names;
  for (std::string_view line = engine.next_line(); !after_keyword(line, "ugiok"); line = engine.next_line()) {
    const std::optional<std::string> name = ugi_option_name(line);
    if (name && names.size() < kMostOptions) names.insert(to_lower(*name));
  }
  return names;
}

}  // namespace

std::string ugi_position_command(const Game& game) {
  std::string command =
      game.starts_from_empty_board() ? "position startpos" : "position fen " + to_string(game.start());
  if (!game.actions().empty()) command += " moves " + to_string(game.actions());
  return command;
}

std::string ugi_go_command(const Limits& limits) {
  if (limits.move_time) return fmt::format("go movetime {}", limits.move_time->count());
  if (limits.nodes) return fmt::format("go nodes {}", *limits.nodes);
  if (limits.depth) return fmt::format("go depth {}", *limits.depth);
  // UGI promises times above zero.
  const auto time = [&](Side side) {
    return std::max(limits.clock[side].value_or(Milliseconds{}), Milliseconds{1}).count();
  };
  return fmt::format("go p1time {} p2time {} p1inc {} p2inc {}", time(Side::kWhite), time(Side::kBlack),
                     limits.increment[Side::kWhite].count(), limits.increment[Side::kBlack].count());
}

std::string ugi_option_commands(const ClientSettings& settings) {
  std::string commands;
  for (const auto& [name, value] : settings.options)
    commands += fmt::format("setoption name {} value {}\n", name, value);
  return commands;
}

std::optional<std::string> ugi_option_name(std::string_view line) {
  const auto option = after_keyword(line, "option");
  const auto named = option ? after_keyword(*option, "name") : std::nullopt;
  if (!named) return std::nullopt;
  return std::string(trim(named->substr(0, named->find(" type "))));
}

UgiClient::~UgiClient() {
  if (engine_) engine_->say_goodbye("quit\n", kQuitPatience);
}

void UgiClient::start(Variant variant) {
  engine_.emplace(settings_.command, settings_.observers);
  variant_ = variant;
  engine_->ask("ugi\n", "ugiok", settings_.startup_time);
  const std::set<std::string> listed = read_option_names(*engine_);

  for (const auto& [name, value] : settings_.options) {
    if (!listed.contains(to_lower(name))) engine_->warn("does not list the option " + quote(name));
  }
  std::string commands = ugi_option_commands(settings_);
  if (variant != Variant::kStandard && listed.contains("variant")) {
    commands += fmt::format("setoption name Variant value {}\n", to_string(variant));
  } else if (variant != Variant::kStandard) {
    engine_->warn(
        fmt::format("has no Variant option, so it is not told that the game is {}", to_string(variant)));
  }
  synchronise(commands);
}

void UgiClient::synchronise(const std::string& commands) {
  engine_->ask(commands + "isready\n", "readyok", settings_.startup_time);
  for (std::string_view line = engine_->next_line(); !after_keyword(line, "readyok");
       line = engine_->next_line()) {
    // An option that was refused in silence would spoil a whole test.
    if (line.starts_with("info string error"))
      engine_->warn("said " + quote(after_keyword(line, "info string").value_or(line)));
  }
}

void UgiClient::begin_game(Variant variant, Side /*side*/) {
  if (!engine_ || variant != variant_) start(variant);
  synchronise("uginewgame\n");
}

Answer UgiClient::act(const Game& game, const Request& request) {
  synchronise(ugi_position_command(game) + '\n');
  engine_->ask(ugi_go_command(request.limits) + '\n', "bestmove", request.patience);
  const std::string_view answer = engine_->await("bestmove");
  const std::chrono::nanoseconds time = engine_->elapsed();
  const Result<Action> action = parse_action(answer.substr(0, answer.find_first_of(" \t")));
  if (!action) throw Forfeit(Forfeit::Kind::kIllegal, "sent a bad bestmove: " + action.error().message);
  return {{*action}, time};
}

}  // namespace ringside
