#include "protocol/client/conversation.h"

#include <fmt/format.h>

#include <algorithm>

#include "platform/text.h"

namespace ringside {
namespace {

// A pipe closes a moment before the exit status is known.
constexpr std::chrono::milliseconds kExitPatience{500};
constexpr int kBitsInMebibyte = 20;

}  // namespace

std::optional<std::string_view> after_keyword(std::string_view line, std::string_view keyword) {
  line = trim(line);
  if (!line.starts_with(keyword)) return std::nullopt;
  line.remove_prefix(keyword.size());
  if (!line.empty() && line.front() != ' ' && line.front() != '\t') return std::nullopt;
  return trim(line);
}

void LastLines::add(std::string_view text) {
  while (!text.empty()) {
    if (!is_line_open_) lines_.emplace_back();
    if (lines_.size() > kMostLines) lines_.pop_front();
    std::string& line = lines_.back();
    const std::size_t end = text.find('\n');
    line += text.substr(0, end).substr(0, kLongestLine - line.size());
    is_line_open_ = end == std::string_view::npos;
    if (is_line_open_) return;
    if (line.ends_with('\r')) line.pop_back();
    text.remove_prefix(end + 1);
  }
}

Conversation::Conversation(const CommandLine& command, Observers observers)
    : observers_(std::move(observers)) {
  if (observers_.before_start) observers_.before_start();
  ChildProcess::Hooks hooks{.interruption = observers_.interruption};
  hooks.on_errors = [this](std::string_view text) {
    last_errors_.add(text);
    log(Channel::kErrors, text);
  };
  auto child = ChildProcess::start(command, std::move(hooks));
  if (!child) throw Forfeit(Forfeit::Kind::kCrash, "did not start: " + child.error().message);
  child_ = std::move(*child);
}

void Conversation::log(Channel channel, std::string_view lines) const {
  while (observers_.on_line && !lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    observers_.on_line(channel, line);
    lines.remove_prefix(std::min(line.size() + 1, lines.size()));
  }
}

void Conversation::warn(const std::string& message) const {
  if (observers_.on_warning) observers_.on_warning(message);
}

void Conversation::ask(std::string_view lines, std::string_view awaited, std::chrono::nanoseconds patience) {
  log(Channel::kSent, lines);
  awaited_ = awaited;
  patience_ = patience;
  output_size_ = 0;
  asked_at_ = std::chrono::steady_clock::now();
  const Transfer result = child_->write(lines, asked_at_ + patience_);
  if (result != Transfer::kDone) fail(result, true);
}

std::string_view Conversation::next_line() {
  const Transfer result = child_->read_line(line_, asked_at_ + patience_);
  if (result != Transfer::kDone) fail(result, false);
  log(Channel::kReceived, line_);
  output_size_ += line_.size() + 1;
  if (output_size_ > kMostOutput) {
    throw Forfeit(Forfeit::Kind::kIllegal, fmt::format("flooded its output: over {} MiB without {}",
                                                       kMostOutput >> kBitsInMebibyte, awaited_));
  }
  return line_;
}

std::string_view Conversation::await(std::string_view keyword) {
  while (true) {
    if (const auto rest = after_keyword(next_line(), keyword)) return *rest;
  }
}

bool Conversation::say_goodbye(std::string_view lines, std::chrono::nanoseconds patience) try {
  log(Channel::kSent, lines);
  const Deadline deadline = deadline_in(patience);
  child_->write(lines, deadline);
  return child_->wait_for_exit(deadline).has_value();
} catch (const std::exception&) {
  return false;  // an observer failed, and the process is about to be killed anyway
}

std::string Conversation::describe_crash(bool sending) {
  const std::optional<std::string> fate = child_->wait_for_exit(deadline_in(kExitPatience));
  const std::string last_words = child_->last_words();
  return fmt::format("{} before sending {}{}",
                     fate.value_or(sending ? "closed its input" : "closed its output"), awaited_,
                     last_words.empty() ? "" : "; its last words were " + quote(last_words));
}

void Conversation::fail(Transfer failure, bool sending) {
  switch (failure) {
    case Transfer::kTimedOut:
      throw Forfeit(Forfeit::Kind::kTime,
                    sending ? "stopped reading its input"
                            : fmt::format("did not send {} within {} ms", awaited_,
                                          std::chrono::round<std::chrono::milliseconds>(patience_).count()),
                    last_errors_.lines());
    case Transfer::kClosed: {
      // Waiting for its end also brings in the last that it wrote.
      const std::string cause = describe_crash(sending);
      throw Forfeit(Forfeit::Kind::kCrash, cause, last_errors_.lines());
    }
    case Transfer::kLineTooLong:
      throw Forfeit(Forfeit::Kind::kIllegal,
                    fmt::format("sent a line of over {} MiB", ChildProcess::kLongestLine >> kBitsInMebibyte));
    default: throw Interrupted();
  }
}

}  // namespace ringside
