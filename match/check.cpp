#include "match/check.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <thread>

#include "engine/rules/playout.h"
#include "engine/rules/position_string.h"
#include "match/check_session.h"
#include "platform/text.h"
#include "protocol/ugi/client.h"
#include "protocol/ugi/replies.h"

namespace ringside {
namespace {

using Grade = CheckResult::Grade;

constexpr Milliseconds kSlack{500};  // beyond any time that the engine is given
constexpr Milliseconds kPromptly{2000};
constexpr Milliseconds kForSmallSearch{10'000};
constexpr Milliseconds kSearchUnderWay{100};

// White's rings are walled in.
constexpr std::string_view kBlockedPosition = "WWWB/1BBBB2/8/9/10/9/10/9/8/7/4 w 2 0 -";

// Random games that between them end in a win for each side, a draw, a third ring and the last marker.
std::vector<Game> sample_games() {
  std::vector<Game> games;
  std::set<std::pair<Outcome, Ending>> wanted = {{Outcome::kWhiteWins, Ending::kRings},
                                                 {Outcome::kBlackWins, Ending::kRings},
                                                 {Outcome::kWhiteWins, Ending::kMarkers},
                                                 {Outcome::kDraw, Ending::kMarkers}};
  for (Random random(1); !wanted.empty();) {
    Game game;
    while (!game.position().is_over()) game.play(random_action(game.position(), random)).or_throw();
    if (wanted.erase({game.position().outcome(), game.position().ending()}) > 0) games.push_back(game);
  }
  return games;
}

// Every stage of those games, from the empty board to the end.
std::vector<Game> sample_stages() {
  std::vector<Game> stages;
  for (const Game& game : sample_games()) {
    for (std::size_t length = 0; length <= game.actions().size(); ++length)
      stages.emplace_back(game).keep_first(length);
  }
  return stages;
}

void check_state(CheckSession& session, const Game& game) {
  const Position& position = game.position();
  session.set_position(game);
  session.expect_response("gameover", position.is_over() ? "true" : "false");
  session.expect_response("result", ugi::kResultNames[static_cast<std::size_t>(position.outcome())]);
  if (!position.is_over())
    session.expect_response("p1turn", position.actor() == Side::kWhite ? "true" : "false");
}

void check_search(CheckSession& session, const std::string& command, Milliseconds patience) {
  session.set_position(Game());
  session.expect_bestmove(command, patience);
}

void check_identity(CheckSession& session) {
  for (const std::string_view field : {"name", "author"}) {
    const bool is_given = std::any_of(session.introduction().begin(), session.introduction().end(),
                                      [&](const std::string& line) {
                                        const std::vector<std::string_view> words = split_words(line);
                                        return words.size() > 2 && words[0] == "id" && words[1] == field;
                                      });
    if (!is_given) CheckSession::fail(fmt::format("sent no `id {}` before ugiok", field));
  }
}

void check_options(CheckSession& session) {
  for (const std::string& line : session.introduction()) {
    if (!after_keyword(line, "option")) continue;
    const std::vector<std::string_view> words = split_words(line);
    const auto has = [&](std::string_view word) {
      return std::find(words.begin(), words.end(), word) != words.end();
    };
    if (!ugi_option_name(line) || !has("type") || !(has("default") || has("button"))) {
      CheckSession::fail(quote(line) + " is not `option name N type T default D`");
    }
  }
}

void check_queries(CheckSession& session) {
  for (const Game& game : sample_stages()) check_state(session, game);
}

void check_position_strings(CheckSession& session) {
  for (const Game& game : sample_stages()) {
    if (game.actions().empty()) continue;
    check_state(session, Game(game.position()));
    Game before = game;
    before.keep_first(game.actions().size() - 1);
    Game last_step(before.position());
    last_step.play(game.actions().back()).or_throw();
    check_state(session, last_step);
  }
}

// Once for each duty of each side, and for rows both made and handed over.
void check_actions(CheckSession& session) {
  std::set<std::tuple<Phase, Side, Side>> seen;
  for (const Game& game : sample_stages()) {
    const Position& position = game.position();
    if (position.is_over() || !seen.emplace(position.phase(), position.actor(), position.next_mover()).second)
      continue;
    session.set_position(game);
    session.expect_bestmove("go movetime 20", kPromptly);
  }
}

void check_pass(CheckSession& session) {
  session.set_position(Game(parse_position(kBlockedPosition).or_throw()));
  session.expect_bestmove("go movetime 20", kPromptly);
}

void check_clock(CheckSession& session) {
  // The other side's clock is far longer, so that reading the wrong one shows.
  constexpr Milliseconds kClock{500};
  Game game;
  for (const char* point : {"f6", "e5"}) {
    Limits limits;
    limits.clock[game.position().actor()] = kClock;
    limits.clock[opponent(game.position().actor())] = 1000 * kClock;
    session.set_position(game);
    session.expect_bestmove(ugi_go_command(limits), kClock + kSlack);
    game.play(parse_action(point).or_throw()).or_throw();
  }
}

void check_final_info(CheckSession& session) {
  check_search(session, "go movetime 50", kPromptly);
  const std::vector<std::string_view> words = split_words(session.last_info());
  for (const std::string_view field : {"nodes", "time", "nps"}) {
    if (std::find(words.begin(), words.end(), field) == words.end()) {
      CheckSession::fail(fmt::format("should send an info line with {} just before bestmove", field));
    }
  }
}

// UGI lets an endless search end by itself, so the bestmove may come at any time.
void check_endless_search(CheckSession& session) {
  session.set_position(Game());
  Conversation& engine = session.engine();
  engine.ask("go infinite\n", "nothing", kPromptly);
  std::this_thread::sleep_for(kSearchUnderWay);
  engine.ask("isready\n", "readyok during `go infinite`", kPromptly);
  bool has_answered = false;
  for (std::string_view line = engine.next_line(); !after_keyword(line, "readyok");
       line = engine.next_line()) {
    has_answered = has_answered || after_keyword(line, "bestmove");
  }
  if (!has_answered) session.expect_bestmove("stop", kPromptly);
}

void check_quit(CheckSession& session) {
  if (!session.engine().say_goodbye("quit\n", kPromptly)) {
    CheckSession::fail(fmt::format("was still running {} ms after quit", kPromptly.count()));
  }
}

struct Check {
  std::string_view subject;
  void (*run)(CheckSession&);
  Grade on_fault = Grade::kFailed;
};

constexpr Check kChecks[] = {
    {"ugi, isready and uginewgame", [](CheckSession&) {}},
    {"id name and id author", check_identity},
    {"option lines", check_options},
    {"queries through whole games", check_queries},
    {"position fen", check_position_strings},
    {"a legal action in every phase", check_actions},
    {"a pass when blocked", check_pass},
    {"go movetime",
     [](CheckSession& session) { check_search(session, "go movetime 100", Milliseconds{100} + kSlack); }},
    {"go with clocks", check_clock},
    {"go nodes", [](CheckSession& session) { check_search(session, "go nodes 100", kForSmallSearch); }},
    {"go depth", [](CheckSession& session) { check_search(session, "go depth 1", kForSmallSearch); }},
    {"info before bestmove", check_final_info, Grade::kWarning},
    {"go infinite, isready and stop", check_endless_search},
    {"quit", check_quit},
};

}  // namespace

void check_engine(const ClientSettings& settings, const std::function<void(const CheckResult&)>& report) {
  std::optional<CheckSession> session;
  bool starts = true;
  for (const Check& check : kChecks) {
    CheckResult result{check.subject, starts ? Grade::kPassed : Grade::kSkipped};
    try {
      if (starts) check.run(session ? *session : session.emplace(settings));
    } catch (const Forfeit& fault) {
      starts = session.has_value();
      session.reset();
      result = {check.subject, starts ? check.on_fault : Grade::kFailed, fault.what()};
    }
    report(result);
  }
}

}  // namespace ringside
