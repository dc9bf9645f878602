// Another program as a stream of bytes: what each system gives to ChildProcess.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "platform/interruption.h"
#include "platform/spawn.h"

namespace ringside {

using Deadline = std::chrono::steady_clock::time_point;

inline Deadline deadline_in(std::chrono::nanoseconds time) { return std::chrono::steady_clock::now() + time; }

// How a read or a write ended.
enum class Transfer : std::uint8_t { kDone, kTimedOut, kClosed, kLineTooLong, kInterrupted };

// When it goes, or this process dies in any way, the program and all that the program started are killed.
class Process {
 public:
  struct Hooks {
    const Interruption* interruption = nullptr;       // must outlive the child
    std::function<void(std::string_view)> on_errors;  // what it writes on standard error, in pieces
  };

  // An error is the command's fault. If the machine is out of processes or pipes, throws std::system_error.
  static Result<std::unique_ptr<Process>> start(const CommandLine& command, Hooks hooks);
  virtual ~Process() = default;

  virtual Transfer write(std::string_view bytes, Deadline deadline) = 0;
  // Adds a piece of its output to `received`. Standard error is taken during every wait.
  virtual Transfer read(std::string& received, Deadline deadline) = 0;
  // As read(), but it keeps nothing, and at the end of the output it waits for the deadline.
  virtual Transfer discard(Deadline deadline) = 0;
  // Takes a piece of standard error without waiting. False if there was none.
  virtual bool take_waiting_errors() = 0;
  virtual void close_input() = 0;
  // Like "exited with status 3", once the program has ended.
  virtual std::optional<std::string> fate() const = 0;
};

}  // namespace ringside
