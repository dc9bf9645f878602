#include "platform/process.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

#include "platform/posix/process_group.h"

namespace ringside {
namespace {

using std::chrono::milliseconds;
using Chunk = std::array<char, 16384>;

// A dead program's pipes stay open while anything that it started holds them, so silence is checked this
// often.
constexpr milliseconds kLifeCheckInterval{200};

// Closes the descriptor at the end of its data.
std::string_view read_chunk(Descriptor& descriptor, Chunk& chunk) {
  const ssize_t count = read(descriptor.number(), chunk.data(), chunk.size());
  if (count > 0) return {chunk.data(), static_cast<std::size_t>(count)};
  if (count == 0 || errno != EINTR) descriptor.close();
  return {};
}

class PosixProcess final : public Process {
 public:
  explicit PosixProcess(Hooks hooks) : hooks_(std::move(hooks)) {}

  Status run(const CommandLine& command) {
    Pipe input;
    Pipe output;
    Pipe errors;
    Status started = group_.start(command, {input.reading, output.writing, errors.writing});
    input_ = std::move(input.writing);
    output_ = std::move(output.reading);
    errors_ = std::move(errors.reading);
    fcntl(input_.number(), F_SETFL, O_NONBLOCK);
    return started;
  }

  Transfer write(std::string_view bytes, Deadline deadline) override {
    while (!bytes.empty()) {
      const ssize_t count = ::write(input_.number(), bytes.data(), bytes.size());
      if (count >= 0) {
        bytes.remove_prefix(static_cast<std::size_t>(count));
      } else if (errno != EAGAIN && errno != EINTR) {
        return Transfer::kClosed;
      } else if (const Transfer waited = await(input_, POLLOUT, deadline); waited != Transfer::kDone) {
        return waited;
      }
    }
    return Transfer::kDone;
  }

  Transfer read(std::string& received, Deadline deadline) override {
    if (!output_.is_open()) return Transfer::kClosed;
    if (const Transfer waited = await(output_, POLLIN, deadline); waited != Transfer::kDone) return waited;
    Chunk chunk;
    received += read_chunk(output_, chunk);
    return Transfer::kDone;
  }

  Transfer discard(Deadline deadline) override {
    const Transfer waited = await(output_, POLLIN, deadline);
    Chunk discarded;
    if (waited == Transfer::kDone) read_chunk(output_, discarded);
    return waited;
  }

  bool take_waiting_errors() override {
    pollfd watched{errors_.number(), POLLIN, 0};
    if (poll(&watched, 1, 0) <= 0) return false;
    take_errors();
    return true;
  }

  void close_input() override { input_.close(); }
  std::optional<std::string> fate() const override { return group_.fate(); }

 private:
  // Waits until `descriptor` is ready for `events`, taking standard error meanwhile.
  Transfer await(const Descriptor& descriptor, short events, Deadline deadline) {
    const int interruption =
        hooks_.interruption == nullptr ? -1 : hooks_.interruption->flag().reading.number();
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
      if (ready == 0 && fate()) return poll(&watched[2], 1, 0) > 0 ? Transfer::kDone : Transfer::kClosed;
    }
  }

  void take_errors() {
    Chunk chunk;
    const std::string_view text = read_chunk(errors_, chunk);
    if (hooks_.on_errors && !text.empty()) hooks_.on_errors(text);
  }

  Hooks hooks_;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  ProcessGroup group_;
};

}  // namespace

Result<std::unique_ptr<Process>> Process::start(const CommandLine& command, Hooks hooks) {
  // Writing to a dead child must be an error here, not the end of this process.
  std::signal(SIGPIPE, SIG_IGN);
  auto process = std::make_unique<PosixProcess>(std::move(hooks));
  if (const Status started = process->run(command); !started) return started.error();
  return std::unique_ptr<Process>(std::move(process));
}

}  // namespace ringside
