#include "platform/child_process.h"

#include <utility>

#include "platform/text.h"

namespace ringside {
namespace {

constexpr std::size_t kErrorTailLength = 512;
constexpr std::chrono::milliseconds kExitCheckInterval{1};
// Enough to empty a pipe of 1 MiB. There is a limit because what the program started may write on for ever.
constexpr int kFinalReads = 64;

}  // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const CommandLine& command, Hooks hooks) {
  std::unique_ptr<ChildProcess> child(new ChildProcess());
  hooks.on_errors = [&tail = child->error_tail_,
                     pass_on = std::move(hooks.on_errors)](std::string_view text) {
    if (pass_on) pass_on(text);
    tail += text;
    if (tail.size() > kErrorTailLength) tail.erase(0, tail.size() - kErrorTailLength);
  };
  Result<std::unique_ptr<Process>> process = Process::start(command, std::move(hooks));
  if (!process) return process.error();
  child->process_ = std::move(*process);
  return child;
}

Transfer ChildProcess::read_line(std::string& line, Deadline deadline) {
  while (true) {
    if (const std::optional<TextLine> next = lines_.next()) {
      line = next->text;
      return next->is_too_long ? Transfer::kLineTooLong : Transfer::kDone;
    }
    if (lines_.is_closed()) return Transfer::kClosed;
    std::string received;
    const Transfer result = process_->read(received, deadline);
    lines_.add(received);
    if (result == Transfer::kClosed) lines_.close();
    if (result != Transfer::kDone && result != Transfer::kClosed) return result;
  }
}

std::optional<std::string> ChildProcess::wait_for_exit(Deadline deadline) {
  while (!process_->fate()) {
    if (std::chrono::steady_clock::now() >= deadline ||
        process_->discard(deadline_in(kExitCheckInterval)) == Transfer::kInterrupted)
      return std::nullopt;
  }
  // No clock decides here, or a busy machine would lose the last lines.
  for (int count = 0; count < kFinalReads && process_->take_waiting_errors(); ++count) {
  }
  return process_->fate();
}

std::string ChildProcess::last_words() const {
  const std::string_view tail = trim(error_tail_);
  return std::string(tail.substr(tail.rfind('\n') + 1));
}

}  // namespace ringside
