#include "protocol/ugi/client.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>

#include "engine/rules/position_string.h"
#include "platform/text.h"

namespace ringside {
namespace {

constexpr Milliseconds kQuitPatience{500};
constexpr std::size_t kMostOptions = 10'000;

std::map<std::string, DeclaredOption> read_options(Conversation& engine) {
  std::map<std::string, DeclaredOption> options;
  for (std::string_view line = engine.next_line(); !after_keyword(line, "ugiok"); line = engine.next_line()) {
    const std::optional<DeclaredOption> option = parse_declared_option(line);
    if (option && options.size() < kMostOptions) options.emplace(to_lower(option->name), *option);
  }
  return options;
}

// Without "info string".
std::string_view text_of(std::string_view line) {
  const auto info = after_keyword(line, "info");
  return (info ? after_keyword(*info, "string") : std::nullopt).value_or(trim(line));
}

// In any of the ways that engines put it.
bool is_error(std::string_view line) {
  constexpr std::array<std::string_view, 4> kOpenings = {"error", "invalid", "no such option",
                                                         "unknown option"};
  const std::string_view text = text_of(line);
  return std::ranges::any_of(kOpenings, [text](std::string_view opening) {
    return equals_ignoring_case(text.substr(0, opening.size()), opening) &&
           (text.size() == opening.size() || text[opening.size()] == ' ' || text[opening.size()] == ':');
  });
}

// Takes the score and the depth from what follows `info`, unless it is about a lesser line.
void take_info(std::string_view info, Answer& answer) {
  std::vector<std::string_view> words = split_words(info);
  words.erase(std::ranges::find(words, "string"), words.end());
  const auto number_after = [&](std::string_view field) -> std::optional<int> {
    const auto found = std::ranges::find(words, field);
    if (words.end() - found < 2) return std::nullopt;
    const Result<std::int64_t> number =
        parse_integer(found[1], field, std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
  };
  if (number_after("multipv").value_or(1) != 1) return;
  if (const std::optional<int> depth = number_after("depth"); depth && *depth >= 0) answer.depth = depth;
  for (const std::string_view unit : {"cp", "mate"}) {
    const std::optional<int> score = number_after(unit);
    if (!score) continue;
    answer.score = fmt::format("{} {}", unit, *score);
    for (const std::string_view bound : {"lowerbound", "upperbound"}) {
      if (std::ranges::find(words, bound) != words.end()) answer.score.append(" ").append(bound);
    }
  }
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

UgiClient::~UgiClient() {
  if (engine_) engine_->say_goodbye("quit\n", kQuitPatience);
}

void UgiClient::start(Variant variant) {
  engine_.emplace(settings_.command, settings_.observers);
  variant_ = variant;
  engine_->ask("ugi\n", "ugiok", settings_.startup_time);
  declared_ = read_options(*engine_);

  ClientSettings wanted{.options = settings_.options};
  if (variant != Variant::kStandard && declared_.contains("variant")) {
    wanted.options.emplace_back("Variant", to_string(variant));
  } else if (variant != Variant::kStandard) {
    engine_->warn(
        fmt::format("has no Variant option, so it is not told that the game is {}", to_string(variant)));
  }
  for (const auto& [name, value] : wanted.options) {
    const auto option = declared_.find(to_lower(name));
    if (option == declared_.end()) {
      engine_->warn("does not list the option " + quote(name));
    } else if (const Status fits = option->second.check(value); !fits) {
      throw Refusal("does not take that option: " + fits.error().message);
    }
  }
  if (wanted.options.empty()) return tell("");
  if (const std::optional<std::string> error = synchronise(ugi_option_commands(wanted)))
    throw Refusal("answered its options with " + quote(*error));
}

std::optional<std::string> UgiClient::synchronise(const std::string& commands) {
  engine_->ask(commands + "isready\n", "readyok", settings_.startup_time);
  std::optional<std::string> error;
  for (std::string_view line = engine_->next_line(); !after_keyword(line, "readyok");
       line = engine_->next_line()) {
    if (!error && is_error(line)) error = text_of(line);
  }
  return error;
}

void UgiClient::tell(const std::string& commands) {
  if (const std::optional<std::string> error = synchronise(commands)) engine_->warn("said " + quote(*error));
}

void UgiClient::begin_game(Variant variant, Side /*side*/) {
  if (!engine_ || variant != variant_) start(variant);
  tell("uginewgame\n");
}

Answer UgiClient::act(const Game& game, const Request& request) {
  tell(ugi_position_command(game) + '\n');
  engine_->ask(ugi_go_command(request.limits) + '\n', "bestmove", request.patience);
  Answer answer;
  std::optional<std::string_view> best;
  while (!best) {
    const std::string_view line = engine_->next_line();
    if (const auto info = after_keyword(line, "info")) take_info(*info, answer);
    best = after_keyword(line, "bestmove");
  }
  answer.time = engine_->elapsed();
  const Result<Action> action = parse_action(best->substr(0, best->find_first_of(" \t")));
  if (!action) throw Forfeit(Forfeit::Kind::kIllegal, "sent a bad bestmove: " + action.error().message);
  answer.actions = {*action};
  return answer;
}

}  // namespace ringside
