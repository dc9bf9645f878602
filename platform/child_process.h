// Another program, spoken to in lines. Whatever it does, no call outlasts its deadline and memory stays
// bounded.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "platform/lines.h"
#include "platform/process.h"

namespace ringside {

// One thread at a time may use it. When it goes, the program and all that the program started are killed.
class ChildProcess {
 public:
  static constexpr std::size_t kLongestLine = std::size_t{1} << 20;
  using Hooks = Process::Hooks;

  // An error is the command's fault. If the machine is out of processes or pipes, throws std::system_error.
  static Result<std::unique_ptr<ChildProcess>> start(const CommandLine& command, Hooks hooks = {});

  // `text` brings its own line ends.
  Transfer write(std::string_view text, Deadline deadline) { return process_->write(text, deadline); }
  // Gives the line without its LF or CRLF. A line that has already been received is given even after the
  // deadline, but nothing more is taken from the pipe then, so a flood cannot hold the caller.
  Transfer read_line(std::string& line, Deadline deadline);

  // Discards output until the program ends, and then tells how, like "exited with status 3".
  std::optional<std::string> wait_for_exit(Deadline deadline);
  void close_input() { process_->close_input(); }
  // The last line that it wrote on standard error, which often explains a crash.
  std::string last_words() const;

 private:
  ChildProcess() = default;

  LineSplitter lines_{kLongestLine};
  std::string error_tail_;
  std::unique_ptr<Process> process_;
};

}  // namespace ringside
