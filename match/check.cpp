#include "match/check.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <thread>

#include "engine/rules/legality.h"
#include "engine/rules/playout.h"
#include "platform/text.h"
#include "protocol/client/declared_option.h"
#include "protocol/ugi/client.h"
#include "protocol/ugi/replies.h"

namespace ringside {
namespace {

using Grade = CheckResult::Grade;

constexpr Milliseconds kSlack{500};  // beyond any time that the engine is given
constexpr Milliseconds kPromptly{2000};
constexpr Milliseconds kForSmallSearch{10'000};
constexpr Milliseconds kSearchUnderWay{500};

constexpr std::size_t kLongestIntroduction = 1000;
constexpr std::size_t kLongestKeptLine = 4096;

// Black's rings are then walled in.
constexpr std::string_view kWayToAPass = "h9 j11 j10 h11 g10 g11 f10 i10 i9 h10 g10-g9 h11-i11 i9-i8";

// The steps that the checks are made of. A departure from the protocol throws Forfeit.
class CheckSession {
 public:
  // Starts the engine and gets it ready.
  explicit CheckSession(const ClientSettings& settings);

  [[noreturn]] static void fail(const std::string& detail) { throw Forfeit(Forfeit::Kind::kIllegal, detail); }

  // What came between `ugi` and `ugiok`.
  const std::vector<std::string>& introduction() const { return introduction_; }
  // The last `info` line before the last `bestmove`.
  const std::string& last_info() const { return last_info_; }
  Conversation& engine() { return engine_; }

  // Sends whole lines and then `isready`. They must get no answer but `readyok`.
  void tell(const std::string& commands);
  void set_position(const Game& game);
  void expect_response(std::string_view query, std::string_view expected);
  // Sends `command` and waits for a legal `bestmove`, which must be the only one.
  void expect_bestmove(const std::string& command, Milliseconds patience);

 private:
  [[noreturn]] void fail_here(const std::string& detail) const;

  Conversation engine_;
  Milliseconds patience_;
  std::vector<std::string> introduction_;
  std::string last_info_;
  Game game_;
};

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
    if (!parse_declared_option(line) || !has("type") || !(has("default") || has("button"))) {
      CheckSession::fail(quote(line) + " is not `option name N type T default D`");
    }
  }
}

void check_queries(CheckSession& session) {
  for (const Game& game : sample_stages()) check_state(session, game);
}

// The same game, from the position string that was reached before its last action.
Game last_step_of(const Game& game) {
  Game before = game;
  before.keep_first(game.actions().size() - 1);
  Game last_step(before.position());
  last_step.play(game.actions().back()).or_throw();
  return last_step;
}

// One for each duty of each side, and for rows both made and handed over.
std::vector<Game> sample_duties() {
  std::vector<Game> duties;
  std::set<std::tuple<Phase, Side, Side>> seen;
  for (const Game& game : sample_stages()) {
    const Position& position = game.position();
    if (!position.is_over() && seen.emplace(position.phase(), position.actor(), position.next_mover()).second)
      duties.push_back(game);
  }
  return duties;
}

void check_action(CheckSession& session, const Game& game) {
  session.set_position(game);
  session.expect_bestmove("go movetime 20", kPromptly);
}

void check_actions(CheckSession& session) {
  for (const Game& game : sample_duties()) check_action(session, game);
}

// By its actions, so that an engine without queries is judged fairly.
void check_position_strings(CheckSession& session) {
  for (const Game& game : sample_duties()) {
    if (game.actions().empty()) continue;
    check_action(session, Game(game.position()));
    check_action(session, last_step_of(game));
  }
}

void check_queries_of_position_strings(CheckSession& session) {
  for (const Game& game : sample_stages()) {
    if (game.actions().empty()) continue;
    check_state(session, Game(game.position()));
    check_state(session, last_step_of(game));
  }
}

void check_pass(CheckSession& session) {
  Game game;
  for (const std::string_view token : split_words(kWayToAPass))
    game.play(parse_action(token).or_throw()).or_throw();
  check_action(session, game);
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

void check_endless_search(CheckSession& session) {
  session.set_position(Game());
  Conversation& engine = session.engine();
  engine.ask("go infinite\n", "nothing", kPromptly);
  std::this_thread::sleep_for(kSearchUnderWay);
  engine.ask("isready\n", "readyok during `go infinite`", kPromptly);
  for (std::string_view line = engine.next_line(); !after_keyword(line, "readyok");
       line = engine.next_line()) {
    if (after_keyword(line, "bestmove")) CheckSession::fail("answered `go infinite` before `stop`");
  }
  session.expect_bestmove("stop", kPromptly);
}

void check_quit(CheckSession& session) {
  if (!session.engine().say_goodbye("quit\n", kPromptly)) {
    CheckSession::fail(fmt::format("was still running {} ms after quit", kPromptly.count()));
  }
}

struct Check {
  std::string_view subject;
  void (*run)(CheckSession&);
  std::string_view dispensable;
  Grade on_fault = Grade::kFailed;
  std::array<std::string_view, 2> rests_on;  // it is skipped if one of these has failed
};

constexpr std::string_view kQueries = "queries through whole games";
constexpr std::string_view kPositionStrings = "position fen";
constexpr std::string_view kNoQueries = "A match does not need `query`.";

constexpr Check kChecks[] = {
    {"ugi, isready and uginewgame", [](CheckSession&) {}},
    {"id name and id author", check_identity, "A match does not need `id`."},
    {"option lines", check_options, "A match does not need `option` lines."},
    {kQueries, check_queries, kNoQueries},
    {kPositionStrings, check_position_strings,
     "A match does not need `position fen`, unless its book holds position strings."},
    {"queries after a position string",
     check_queries_of_position_strings,
     kNoQueries,
     Grade::kFailed,
     {kQueries, kPositionStrings}},
    {"a legal action in every phase", check_actions},
    {"a pass when blocked", check_pass},
    {"go movetime",
     [](CheckSession& session) { check_search(session, "go movetime 100", Milliseconds{100} + kSlack); }},
    {"go with clocks", check_clock},
    {"go nodes", [](CheckSession& session) { check_search(session, "go nodes 100", kForSmallSearch); }},
    {"go depth", [](CheckSession& session) { check_search(session, "go depth 1", kForSmallSearch); }},
    {"info before bestmove", check_final_info, {}, Grade::kWarning},
    {"go infinite, isready and stop", check_endless_search, "A match does not need `go infinite` or `stop`."},
    {"quit", check_quit, "A match does not need `quit`: it kills an engine that stays."},
};

}  // namespace

void check_engine(const ClientSettings& settings, const std::function<void(const CheckResult&)>& report) {
  std::optional<CheckSession> session;
  bool starts = true;
  std::set<std::string_view> failed;
  for (const Check& check : kChecks) {
    const bool can_run = starts && !failed.contains(check.rests_on[0]) && !failed.contains(check.rests_on[1]);
    CheckResult result{check.subject, can_run ? Grade::kPassed : Grade::kSkipped};
    try {
      if (can_run) check.run(session ? *session : session.emplace(settings));
    } catch (const Forfeit& fault) {
      starts = session.has_value();
      session.reset();
      failed.insert(check.subject);
      result = {check.subject, starts ? check.on_fault : Grade::kFailed, fault.what(),
                starts ? check.dispensable : ""};
    }
    report(result);
  }
}

}  // namespace ringside
