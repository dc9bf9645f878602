// An engine with one fault, for testing referees:  mock_engine [FAULT [FILE]]
//
// Otherwise it plays at random, but the same in the same position, and it exits at any command that is not
// plain UGI. With FILE, it is faulty only if FILE does not exist yet; it then starts a child, and writes both
// process ids there.
#include <fmt/format.h>
#include <unistd.h>

#ifdef _WIN32
#include <process.h>
#include <windows.h>
#endif

#include <algorithm>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <thread>

#include "engine/rules/legality.h"
#include "engine/rules/playout.h"
#include "engine/rules/position_string.h"
#include "platform/own_process.h"
#include "platform/text.h"

namespace ringside {
namespace {

using Words = std::vector<std::string_view>;

constexpr int kRefusedStatus = 9;

void say(std::string_view line) { std::cout << line << '\n' << std::flush; }

[[noreturn]] void sleep_for_ever() {
  while (true) std::this_thread::sleep_for(std::chrono::hours(1));
}

[[noreturn]] void repeat(std::ostream& stream, const std::string& text) {
  while (true) stream << text;
}

[[noreturn]] void refuse(std::string_view why) {
  std::cerr << why << '\n';
  _exit(kRefusedStatus);
}

#ifdef _WIN32
// It inherits no pipe, since that of the input would stay open.
long start_sleeper() {
  STARTUPINFOA startup{.cb = sizeof startup};
  PROCESS_INFORMATION started{};
  std::string line = "mock_engine never-start";
  CreateProcessA(own_program_path().or_throw().c_str(), line.data(), nullptr, nullptr, FALSE, 0, nullptr,
                 nullptr, &startup, &started);
  return started.dwProcessId;
}

void die() { TerminateProcess(GetCurrentProcess(), EXCEPTION_ACCESS_VIOLATION); }
#else
long start_sleeper() {
  const pid_t child = fork();
  if (child != 0) return child;
  close(STDIN_FILENO);
  sleep_for_ever();
}

void die() { std::raise(SIGKILL); }
#endif

void leave_traces(const std::string& path) {
  std::signal(SIGTERM, SIG_IGN);
  const long child = start_sleeper();
  std::ofstream(path) << getpid() << ' ' << child << '\n';
}

class MockEngine {
 public:
  explicit MockEngine(std::string fault) : fault_(std::move(fault)) {}

  void run() {
    if (fault_ == "exit-at-start") _exit(2);
    if (fault_ == "never-start") sleep_for_ever();
    for (std::string line; std::getline(std::cin, line) && line != "quit";) obey(line, split_words(line));
    if (fault_ == "no-quit") sleep_for_ever();
  }

 private:
  void obey(const std::string& line, const Words& words) {
    if (line == "ugi") {
      say("id name Mock\r");
      if (fault_ != "anonymous") say("id author Nobody");
      say(fault_ == "bad-option" ? "option Colour red"
                                 : "option name Favourite Colour type string default red");
      if (fault_ == "options") {
        say("option name Size type spin default 2 min 1 max 9");
        say("option name Bold type check default false");
        say("option name Style type combo default calm var calm var very wild");
      }
      if (fault_ == "tunable") say("option name Aim type spin default 50 min 0 max 100");
      say("ugiok");
    } else if (line == "isready") {
      say("readyok");
      is_synchronised_ = true;
    } else if (line == "stop") {
      if (std::exchange(is_searching_, false) && fault_ != "no-stop") answer();
    } else if (words.at(0) == "position") {
      set_position(line, words);
    } else if (words[0] == "query") {
      respond(words.at(1));
    } else if (words[0] == "go") {
      go(words);
    } else if (words[0] == "setoption") {
      if (words.at(2) == "Aim") aim_ = std::stoi(std::string(words.at(4)));
      if (fault_ == "dies-of-options") refuse("cannot load that");
      if (fault_ == "scorns-options") say("No such option: " + std::string(words.at(2)));
    } else if (line != "uginewgame") {
      refuse("not UGI: " + line);
    }
  }

  void set_position(const std::string& line, const Words& words) {
    const auto moves = std::find(words.begin(), words.end(), "moves");
    if (words.back() == "moves") refuse("no moves");
    const std::size_t fen = std::string_view("position fen ").size();
    const bool reads_fen = words.at(1) == "fen" && fault_ != "no-fen" && fault_ != "basic";
    position_ =
        reads_fen ? parse_position(line.substr(fen, line.find(" moves") - fen)).or_throw() : Position();
    if (moves != words.end()) position_ = play_tokens(position_, Words(moves + 1, words.end())).or_throw();
    is_synchronised_ = false;
  }

  void respond(std::string_view query) const {
    if (fault_ == "basic") refuse("what is a query?");
    const Side turn = fault_ == "wrong-turn" ? position_.next_mover() : position_.actor();
    const Words results = {"none", "p1win", "p2win", fault_ == "no-draws" ? "none" : "draw"};
    if (query == "result")
      return say(fmt::format("response {}", results[static_cast<std::size_t>(position_.outcome())]));
    if (query != "p1turn" && query != "gameover") refuse("not a UGI query");
    say(fmt::format("response {}", query == "p1turn" ? turn == Side::kWhite : position_.is_over()));
  }

  void go(const Words& words) {
    const bool has_clocks =
        words.size() == 9 && words[1] == "p1time" && words[2][0] > '0' && words[4][0] > '0';
    if (!is_synchronised_ || position_.is_over() || (words.size() > 3 && !has_clocks))
      refuse("not a UGI search");
    is_searching_ = words.at(1) == "infinite" && fault_ != "hasty" && fault_ != "basic";
    if (is_searching_) return;
    if (++searches_ > 1) misbehave();
    answer();
  }

  void misbehave() const {
    if (fault_ == "crash") refuse("out of cheese");
    if (fault_ == "long-crash") {
      for (int line = 1; line <= 5000; ++line) std::cerr << fmt::format("frame {}\r\n", line);
      refuse(std::string(1000, '\xff'));
    }
    if (fault_ == "basic" && searches_ == 2) std::this_thread::sleep_for(std::chrono::milliseconds(300));
    if (fault_ == "killed") die();
    if (fault_ == "stall") sleep_for_ever();
    if (fault_ == "slow") std::this_thread::sleep_for(std::chrono::milliseconds(200));
    if (fault_ == "flood") repeat(std::cout, "info string " + std::string(4000, 'x') + '\n');
    if (fault_ == "flood-errors") repeat(std::cerr, std::string(4000, 'x'));
    if (fault_ == "endless-line") repeat(std::cout, std::string(4000, 'x'));
    if (fault_ == "illegal") say("bestmove xa2-e6");
    if (fault_ == "nonsense") say("bestmove <b>\xff");
    if (fault_ == "twice") answer();
    if (fault_ == "close-input") close(STDIN_FILENO);
    if (fault_ == "stop-reading" || fault_ == "close-input") {
      answer();
      sleep_for_ever();
    }
  }

  void answer() const {
    Random random(position_.key());
    if (fault_ == "scores") {
      say("info depth 1 score cp 5");
      say(fmt::format("info depth 7 multipv 1 score {} pv e5",
                      position_.actor() == Side::kWhite ? "mate -3" : "cp 12 lowerbound"));
      say("info depth 8 multipv 2 score cp -99");
      say("info string depth 50 score cp 1");
    }
    if (fault_ == "for-white" || fault_ == "for-itself") {
      const bool is_winning = fault_ == "for-itself" || position_.actor() == Side::kWhite;
      say(is_winning ? "info score cp 500" : "info score mate -9");
    }
    if (fault_ == "wavers") {
      say("info depth 1 nodes 10 pv e5\ninfo depth 2 nodes 20 pv f6\ninfo depth 3 nodes 30 pv e5 f6");
      return say("info depth 3 multipv 2 pv f6\ninfo depth 4 nodes 40 pv e5\nbestmove e5");
    }
    // The further its aim is from 30, the sooner it throws the game away.
    if (fault_ == "tunable" && Random(position_.key() + aim_).fraction() < (1 + std::abs(aim_ - 30)) / 100.0)
      return say("bestmove none");
    if (fault_ != "no-info") say("info nodes 1 time 0 nps 1000");
    say("bestmove " + to_string(random_action(position_, random)));
  }

  std::string fault_;
  Position position_;
  bool is_synchronised_ = false;
  bool is_searching_ = false;
  int searches_ = 0;
  int aim_ = 50;
};

}  // namespace
}  // namespace ringside

int main(int count, char** words) try {
  ringside::prepare_streams();
  std::string fault = count > 1 ? words[1] : "";
  if (count > 2 && std::filesystem::exists(words[2])) fault.clear();
#ifndef _WIN32
  if (fault == "own-group") {
    std::cin.peek();  // the runner has finished starting it
    setpgid(0, 0);
    fault = "stall";
  }
#endif
  if (count > 2 && !fault.empty()) ringside::leave_traces(words[2]);
  ringside::MockEngine(fault).run();
  return 0;
} catch (const std::exception& error) {
  ringside::refuse(error.what());
}
