// A referee's side of the talk with a player's process: whatever goes wrong is the player's forfeit.
#pragma once

#include <deque>
#include <exception>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "platform/child_process.h"

namespace ringside {

// what() is the cause, and reads on from the player's name: "exited with status 3".
class Forfeit : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t { kTime, kCrash, kIllegal };

  Forfeit(Kind kind, const std::string& cause, std::vector<std::string> last_errors = {})
      : std::runtime_error(cause), kind_(kind), last_errors_(std::move(last_errors)) {}
  Kind kind() const { return kind_; }
  // The end of its standard error, if it crashed or fell silent.
  const std::vector<std::string>& last_errors() const { return last_errors_; }

 private:
  Kind kind_;
  std::vector<std::string> last_errors_;
};

// The player cannot be set up as asked, so no game of its would mean what it should. what() reads on from its
// name.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The Interruption was raised, which is nobody's fault.
class Interrupted : public std::exception {};

enum class Channel : char { kSent = '>', kReceived = '<', kErrors = '!' };

// All are optional.
struct Observers {
  const Interruption* interruption = nullptr;
  std::function<void(Channel, std::string_view line)> on_line;
  std::function<void(const std::string&)> on_warning;
  std::function<void()> before_start;  // of each process; it may throw
};

// The end of a text that arrives in pieces, in bounded memory.
class LastLines {
 public:
  static constexpr std::size_t kMostLines = 20;
  static constexpr std::size_t kLongestLine = 300;  // the rest of a line is dropped

  void add(std::string_view text);
  // Without their line ends.
  std::vector<std::string> lines() const { return {lines_.begin(), lines_.end()}; }

 private:
  std::deque<std::string> lines_;
  bool is_line_open_ = false;
};

// Every call may throw Forfeit or Interrupted.
class Conversation {
 public:
  // The most that a player may write between a request and its answer.
  static constexpr std::size_t kMostOutput = std::size_t{32} << 20;

  Conversation(const CommandLine& command, Observers observers);

  // Sends whole lines, and starts the wait for their answer, which messages call `awaited`.
  void ask(std::string_view lines, std::string_view awaited, std::chrono::nanoseconds patience);
  // The next line of the answer, valid until the next call.
  std::string_view next_line();
  // Skips lines until one has `keyword` as its first word, and gives the rest of that one.
  std::string_view await(std::string_view keyword);
  // Since the last request.
  std::chrono::nanoseconds elapsed() const { return std::chrono::steady_clock::now() - asked_at_; }

  // Sends `lines`, and tells whether the program ended in time. Never throws.
  bool say_goodbye(std::string_view lines, std::chrono::nanoseconds patience);
  void warn(const std::string& message) const;

 private:
  void log(Channel channel, std::string_view lines) const;
  [[noreturn]] void fail(Transfer failure, bool sending);
  std::string describe_crash(bool sending);

  Observers observers_;
  LastLines last_errors_;
  std::unique_ptr<ChildProcess> child_;
  std::string awaited_;
  Deadline asked_at_;
  std::chrono::nanoseconds patience_{};
  std::size_t output_size_ = 0;
  std::string line_;
};

// What follows `keyword`, if that is the line's first word.
std::optional<std::string_view> after_keyword(std::string_view line, std::string_view keyword);

}  // namespace ringside
