// Another program, spoken to in lines. Whatever it does, no call outlasts its deadline and memory stays
// bounded.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "platform/spawn.h"

namespace ringside {

using Deadline = std::chrono::steady_clock::time_point;

inline Deadline deadline_in(std::chrono::nanoseconds time) { return std::chrono::steady_clock::now() + time; }

// How a read or a write ended.
enum class Transfer : std::uint8_t { kDone, kTimedOut, kClosed, kLineTooLong, kInterrupted };

// One thread at a time may use it. When it goes, the program and all that the program started are killed.
class ChildProcess {
 public:
  static constexpr std::size_t kLongestLine = std::size_t{1} << 20;

  struct Hooks {
    const Interruption* interruption = nullptr;       // must outlive the child
    std::function<void(std::string_view)> on_errors;  // what it writes on standard error, in pieces
  };

  // An error is the command's fault. If the machine is out of processes or pipes, throws std::system_error.
  static Result<std::unique_ptr<ChildProcess>> start(const CommandLine& command, Hooks hooks);
  static Result<std::unique_ptr<ChildProcess>> start(const CommandLine& command) {
    return start(command, {});
  }

  // `text` brings its own line ends.
  Transfer write(std::string_view text, Deadline deadline);
  // Gives the line without its LF or CRLF. A line that has already been received is given even after the
  // deadline, but nothing more is taken from the pipe then, so a flood cannot hold the caller.
  Transfer read_line(std::string& line, Deadline deadline);

  // Discards output until the program ends, and then tells how, like "exited with status 3".
  std::optional<std::string> wait_for_exit(Deadline deadline);
  void close_input() { input_.close(); }
  // The last line that it wrote on standard error, which often explains a crash.
  std::string last_words() const;

 private:
  explicit ChildProcess(Hooks hooks) : hooks_(std::move(hooks)) {}

  // Waits until `descriptor` is ready for `events`, taking standard error meanwhile.
  Transfer await(const Descriptor& descriptor, short events, Deadline deadline);
  Transfer receive(Deadline deadline);
  void take_errors();

  Hooks hooks_;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  ProcessGroup group_;
  std::string received_;
  std::size_t line_start_ = 0;  // in received_
  std::string error_tail_;
};

}  // namespace ringside
