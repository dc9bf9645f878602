#include "platform/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>

#include "platform/text.h"

namespace ringside {
namespace {

using std::chrono::milliseconds;
using Chunk = std::array<char, 16384>;

constexpr std::size_t kErrorTailLength = 512;
// A dead program's pipes stay open while anything that it started holds them, so silence is checked this
// often.
constexpr milliseconds kLifeCheckInterval{200};
constexpr milliseconds kExitCheckInterval{1};

// Closes the descriptor at the end of its data.
std::string_view read_chunk(Descriptor& descriptor, Chunk& chunk) {
  const ssize_t count = read(descriptor.number(), chunk.data(), chunk.size());
  if (count > 0) return {chunk.data(), static_cast<std::size_t>(count)};
  if (count == 0 || errno != EINTR) descriptor.close();
  return {};
}

}  // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const CommandLine& command, Hooks hooks) {
  // Writing to a dead child must be an error here, not the end of this process.
  std::signal(SIGPIPE, SIG_IGN);
  std::unique_ptr<ChildProcess> child(new ChildProcess(std::move(hooks)));
  Pipe input;
  Pipe output;
  Pipe errors;
  const Status started = child->group_.start(command, {input.reading, output.writing, errors.writing});
  if (!started) return started.error();
  child->input_ = std::move(input.writing);
  child->output_ = std::move(output.reading);
  child->errors_ = std::move(errors.reading);
  fcntl(child->input_.number(), F_SETFL, O_NONBLOCK);
  return child;
}

Transfer ChildProcess::await(const Descriptor& descriptor, short events, Deadline deadline) {
  const int interruption = hooks_.interruption == nullptr ? -1 : hooks_.interruption->descriptor();
  while (true) {
    const auto left = std::chrono::ceil<milliseconds>(deadline - std::chrono::steady_clock::now());
    if (left <= milliseconds::zero()) return Transfer::kTimedOut;
    std::array<pollfd, 3> watched{
        {{interruption, POLLIN, 0}, {errors_.number(), POLLIN, 0}, {descriptor.number(), events, 0}}};
    const auto wait = static_cast<int>(std::min(left, kLifeCheckInterval).count());
    const int ready = poll(watched.data(), watched.size(), wait);
    if (watched[0].revents != 0) return Transfer::kInterrupted;
    if (watched[1].revents != 0) take_errors();
    if (watched[2].revents != 0) return Transfer::kDone;
    // Its last line may have come between the poll and its death.
    if (ready == 0 && group_.fate()) return poll(&watched[2], 1, 0) > 0 ? Transfer::kDone : Transfer::kClosed;
  }
}

void ChildProcess::take_errors() {
  Chunk chunk;
  const std::string_view text = read_chunk(errors_, chunk);
  if (hooks_.on_errors && !text.empty()) hooks_.on_errors(text);
  error_tail_ += text;
  if (error_tail_.size() > kErrorTailLength) error_tail_.erase(0, error_tail_.size() - kErrorTailLength);
}

Transfer ChildProcess::write(std::string_view text, Deadline deadline) {
  while (!text.empty()) {
    const ssize_t count = ::write(input_.number(), text.data(), text.size());
    if (count >= 0) {
      text.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno != EAGAIN && errno != EINTR) {
      return Transfer::kClosed;
    } else if (const Transfer waited = await(input_, POLLOUT, deadline); waited != Transfer::kDone) {
      return waited;
    }
  }
  return Transfer::kDone;
}

Transfer ChildProcess::receive(Deadline deadline) {
  if (!output_.is_open()) return Transfer::kClosed;
  if (const Transfer waited = await(output_, POLLIN, deadline); waited != Transfer::kDone) return waited;
  Chunk chunk;
  received_ += read_chunk(output_, chunk);
  // The last line of all needs no line end.
  if (!output_.is_open() && !received_.empty()) received_ += '\n';
  return Transfer::kDone;
}

Transfer ChildProcess::read_line(std::string& line, Deadline deadline) {
  std::size_t end = received_.find('\n', line_start_);
  while (end == std::string::npos) {
    received_.erase(0, std::exchange(line_start_, 0));
    const std::size_t searched = received_.size();
    if (searched > kLongestLine + 1) return Transfer::kLineTooLong;
    if (const Transfer result = receive(deadline); result != Transfer::kDone) return result;
    end = received_.find('\n', searched);
  }
  line.assign(received_, line_start_, end - line_start_);
  if (line.ends_with('\r')) line.pop_back();
  line_start_ = end + 1;
  return line.size() > kLongestLine ? Transfer::kLineTooLong : Transfer::kDone;
}

std::optional<std::string> ChildProcess::wait_for_exit(Deadline deadline) {
  while (true) {
    std::optional<std::string> fate = group_.fate();
    const Transfer waited = await(output_, POLLIN, deadline_in(kExitCheckInterval));
    if (fate || waited == Transfer::kInterrupted || std::chrono::steady_clock::now() >= deadline) return fate;
    Chunk discarded;
    if (waited == Transfer::kDone) read_chunk(output_, discarded);
  }
}

std::string ChildProcess::last_words() const {
  const std::string_view tail = trim(error_tail_);
  return std::string(tail.substr(tail.rfind('\n') + 1));
}

}  // namespace ringside
