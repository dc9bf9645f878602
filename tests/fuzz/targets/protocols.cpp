#include <sstream>

#include "engine/rules/legality.h"
#include "engine/rules/movegen.h"
#include "engine/rules/position_string.h"
#include "gui/requests/request.h"
#include "gui/server/engines.h"
#include "gui/server/gate.h"
#include "platform/text.h"
#include "protocol/client/declared_option.h"
#include "protocol/codingame/bot.h"
#include "protocol/codingame/messages.h"
#include "protocol/col333/bot.h"
#include "protocol/ugi/client.h"
#include "protocol/ugi/session.h"
#include "records/col333_notation.h"
#include "tests/fuzz/targets/targets.h"

namespace ringside::fuzz {
namespace {

// Kept between inputs, since making one costs far more than a short search.
Engine& small_engine(std::string_view level) {
  static Engine engine;
  engine.set_option("Hash", "1").or_throw();
  engine.set_option("Seed", "1").or_throw();
  engine.set_option("Level", level).or_throw();
  return engine;
}

// These options would take the machine's memory, threads or files.
bool takes_resources(const std::string& line) {
  const std::string lower = to_lower(line);
  const auto names = [&lower](const char* option) { return lower.find(option) != std::string::npos; };
  return names("hash") || names("threads") || names("evalfile");
}

}  // namespace

void position_string(std::string_view input) {
  for (const Rules rules : {Rules{}, Rules{Variant::kBlitz}}) {
    const Result<Position> position = parse_position(input, rules);
    if (!position) continue;
    require(parse_position(to_string(*position), rules).or_throw() == *position, "a position reads back");
    for (const Action action : legal_actions(*position)) {
      check_legal(*position, action).or_throw();
      const Position next = position->after(action);
      require(next.key() == next.fresh_key(), "the key follows an action");
      parse_position(to_string(next), rules).or_throw();
    }
    Engine& engine = small_engine("20");
    engine.set_position(*position);
    const Action best = engine.search({.nodes = 100}).or_throw().best();
    require(position->is_over() || is_legal(*position, best), "the search gives a legal action");
  }
}

void ugi_session(std::string_view input) {
  int answers_owed = 0;
  int answers = 0;
  {
    ugi::Session session([&answers](std::string_view line) {
      require(line.find_first_of("\r\n") == std::string_view::npos, "a reply is one line");
      answers += line.starts_with("readyok") || line.starts_with("response") ? 1 : 0;
    });
    session.handle("setoption name Hash value 1");
    std::istringstream lines{std::string(input)};
    for (std::string line; std::getline(lines, line);) {
      if (takes_resources(line)) continue;
      if (!session.handle(line)) break;
      session.stop();
      const std::vector<std::string_view> words = split_words(line);
      const std::string command = words.empty() ? "" : to_lower(words.front());
      answers_owed += command == "isready" || command == "query" ? 1 : 0;
    }
  }
  require(answers == answers_owed, "each isready and query gets one answer");
}

// What a referee reads from a player, in any protocol.
void engine_reply(std::string_view input) {
  if (const std::optional<DeclaredOption> option = parse_declared_option(input))
    static_cast<void>(option->check("1"));
  if (const Result<Action> action = parse_action(after_keyword(input, "bestmove").value_or(input))) {
    require(parse_action(to_string(*action)).or_throw() == *action, "an action reads back");
  }
  static_cast<void>(actions_in(bare_turn(input)));
  // White has a long row to remove, and then a move to make.
  static const Position kRowDue = parse_position("WWWB/WWBBBB1/8/9/wwwwww4/9/10/9/8/7/4 w 0 0 -").or_throw();
  for (const Position& before : {Position(), reference_position(), kRowDue}) {
    for (const auto& turn : {parse_turn(before, input), parse_col333_turn(before, input)}) {
      Game game(before);
      for (const Action action : turn ? *turn : std::vector<Action>()) game.play(action).or_throw();
    }
  }
}

void col333_bot(std::string_view input) {
  std::istringstream referee{std::string(input)};
  std::ostringstream bot;
  static_cast<void>(play_col333(small_engine("1"), referee, bot, AfterTwoRows::kLoseTheMove));
}

void codingame_bot(std::string_view input) {
  std::istringstream referee{std::string(input)};
  std::ostringstream bot;
  static_cast<void>(play_codingame(small_engine("20"), referee, bot, Milliseconds{0}));
}

void page_message(std::string_view input) {
  if (gui::check_page_command(input)) {
    require(input.find_first_of("\r\n") == std::string_view::npos, "a page sends one command at a time");
  }
  static const gui::Gate kGate(8551);
  const std::string text(input);
  require(!kGate.admit({"GET", text, "127.0.0.1:8551"}), "nobody enters without the token");
  static_cast<void>(kGate.admit({"GET", "/?token=" + kGate.token(), text, text}));

  int replies = 0;
  gui::serve_request("write", text, {}, {}, [&replies](const std::string&) { ++replies; });
  require(replies == 1, "a request is answered");
}

}  // namespace ringside::fuzz
