#include "platform/child_process.h"

#include <utility>

#include "platform/text.h"

namespace ringside {
namespace {

constexpr std::size_t kErrorTailLength = 512;
constexpr std::chrono::milliseconds kExitCheckInterval{1};
// Enough to empty the pipes of a program that has ended.
constexpr int kFinalReads = 8;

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
  std::size_t end = received_.find('\n', line_start_);
  while (end == std::string::npos) {
    received_.erase(0, std::exchange(line_start_, 0));
    const std::size_t searched = received_.size();
    if (searched > kLongestLine + 1) return Transfer::kLineTooLong;
    const Transfer result = process_->read(received_, deadline);
    // The last line of all needs no line end.
    if (result == Transfer::kClosed && !received_.empty()) {
      received_ += '\n';
    } else if (result != Transfer::kDone) {
      return result;
    }
    end = received_.find('\n', searched);
  }
  line.assign(received_, line_start_, end - line_start_);
  if (line.ends_with('\r')) line.pop_back();
  line_start_ = end + 1;
  return line.size() > kLongestLine ? Transfer::kLineTooLong : Transfer::kDone;
}

std::optional<std::string> ChildProcess::wait_for_exit(Deadline deadline) {
  const auto listen = [this] { return process_->discard(deadline_in(kExitCheckInterval)); };
  while (!process_->fate()) {
    if (listen() == Transfer::kInterrupted || std::chrono::steady_clock::now() >= deadline)
      return std::nullopt;
  }
  for (int count = 0; count < kFinalReads && listen() == Transfer::kDone; ++count) {
  }
  return process_->fate();
}

std::string ChildProcess::last_words() const {
  const std::string_view tail = trim(error_tail_);
  return std::string(tail.substr(tail.rfind('\n') + 1));
}

}  // namespace ringside
