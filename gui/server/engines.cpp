#include "gui/server/engines.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "gui/requests/limits.h"
#include "platform/text.h"
#include "protocol/ugi/session.h"

namespace ringside::gui {
namespace {

using Words = std::span<const std::string_view>;
using namespace std::string_view_literals;

constexpr std::array kBareCommands = {"ugi"sv, "isready"sv, "uginewgame"sv, "stop"sv};
constexpr std::array kGameCommands = {"position"sv, "moves"sv, "query"sv, "go"sv};
constexpr std::array kUncappedOptions = {"level"sv, "multipv"sv, "search"sv, "seed"sv, "variant"sv};

bool is_among(Words words, std::string_view word) { return std::ranges::find(words, word) != words.end(); }

bool is_plain(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9');
}

Status check_at_most(std::string_view value, std::string_view name, int cap) {
  const Result<std::int64_t> number = parse_integer(value, name, 1, cap);
  return number ? Status(Ok{}) : number.error();
}

Status check_option(Words words) {
  if (words.size() != 5 || words[1] != "name" || words[3] != "value") {
    return Error{"a page sets an option as 'setoption name N value V', with one word for each"};
  }
  const std::string name = to_lower(words[2]);
  if (name == "hash") return check_at_most(words[4], "Hash", kMaxHashMebibytes);
  if (name == "threads") return check_at_most(words[4], "Threads", kMaxThreads);
  if (!is_among(kUncappedOptions, name)) return Error{"a page may not set " + quote(words[2])};
  if (!std::ranges::all_of(words[4], is_plain))
    return Error{"a page may not give the value " + quote(words[4])};
  return Ok{};
}

// One thread both reads and writes a child, so it looks up from reading this often.
constexpr std::chrono::milliseconds kReadingSpell{5};
constexpr std::chrono::seconds kWritePatience{10};
constexpr std::chrono::milliseconds kExitPatience{200};

// A browser drops a socket whose text is not UTF-8, and an engine may print anything.
std::string printable(std::string line) {
  std::ranges::replace(line, '\t', ' ');
  std::ranges::replace_if(
      line, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
  return line;
}

void send_error(Link& link, const std::string& cause) { link.send("info string error: " + printable(cause)); }

// A refusal is answered as the engine's own are, so that no caller is left waiting.
bool admit(Link& link, std::string_view line) {
  const Status allowed = check_page_command(line);
  if (allowed) return true;
  send_error(link, allowed.error().message);
  if (after_keyword(line, "go")) link.send("bestmove none");
  if (after_keyword(line, "query")) link.send("response error");
  return false;
}

class Relay {
 public:
  Relay(Link& link, ChildProcess& child, const ClientSettings& settings)
      : link_(link), child_(child), settings_(settings) {}

  void run() {
    Transfer state = Transfer::kDone;
    while (state == Transfer::kDone && !link_.closing().stop_requested()) {
      const std::optional<std::string> command = link_.try_receive();
      state = command ? pass_command(*command) : pass_output();
    }
    if (!link_.closing().stop_requested()) send_error(link_, describe(state));
  }

 private:
  Transfer write(const std::string& line) { return child_.write(line + '\n', deadline_in(kWritePatience)); }

  Transfer pass_command(const std::string& line) {
    return admit(link_, line) ? write(line) : Transfer::kDone;
  }

  Transfer pass_output() {
    std::string line;
    Transfer state = child_.read_line(line, deadline_in(kReadingSpell));
    if (state != Transfer::kDone) return state == Transfer::kTimedOut ? Transfer::kDone : state;
    if (after_keyword(line, "ugiok")) state = send_options();
    link_.send(printable(std::move(line)));
    return state;
  }

  Transfer send_options() {
    for (const auto& [name, value] : settings_.options) {
      const Transfer state = write(fmt::format("setoption name {} value {}", name, value));
      if (state != Transfer::kDone) return state;
    }
    return Transfer::kDone;
  }

  std::string describe(Transfer failure) {
    if (failure == Transfer::kTimedOut) return "it has stopped reading";
    if (failure == Transfer::kLineTooLong) return "it sent an endless line";
    const std::string fate = child_.wait_for_exit(deadline_in(kExitPatience)).value_or("closed its pipes");
    const std::string last_words = child_.last_words();
    return "it " + fate + (last_words.empty() ? "" : " after " + quote(last_words));
  }

  Link& link_;
  ChildProcess& child_;
  const ClientSettings& settings_;
};

}  // namespace

Status check_page_command(std::string_view line) {
  // A line end would start a second, unchecked command.
  if (!std::ranges::all_of(line, [](char letter) { return letter >= ' ' && letter <= '~'; })) {
    return Error{quote(line) + " is not one line of plain ASCII"};
  }
  const std::vector<std::string_view> words = split_words(line);
  if (words.size() == 1 && is_among(kBareCommands, words[0])) return Ok{};
  if (!words.empty() && words[0] == "setoption") return check_option(words);
  // UCI has engines skip what they do not know and read on, so no later word may be a command with a file.
  // Not every engine can stop a perft.
  const std::string lower = to_lower(line);
  const bool hides_another =
      lower.find("setoption") != std::string::npos || lower.find("perft") != std::string::npos;
  if (!words.empty() && is_among(kGameCommands, words[0]) && !hides_another) return Ok{};
  return Error{"a page may not send " + quote(line)};
}

void serve_built_in_engine(Link& link) {
  ugi::Session session([&link](std::string_view line) { link.send(std::string(line)); });
  // A command may be waiting for a search to end.
  const std::stop_callback stop_search(link.closing(), [&session] { session.stop(); });
  while (const std::optional<std::string> line = link.receive()) {
    if (admit(link, *line)) session.handle(*line);
  }
}

void serve_outside_engine(Link& link, const ClientSettings& settings) {
  const Interruption interruption;
  const std::stop_callback interrupt(link.closing(), [&interruption] { interruption.raise(); });
  Result<std::unique_ptr<ChildProcess>> child = ChildProcess::start(settings.command, {&interruption});
  if (!child) return send_error(link, child.error().message);
  Relay(link, **child, settings).run();
}

}  // namespace ringside::gui
