#include "platform/process.h"

#include <algorithm>
#include <vector>

#include "platform/windows/pipe.h"
#include "platform/windows/process_group.h"

namespace ringside {
namespace {

using std::chrono::milliseconds;

// A dead program's pipes stay open while anything that it started holds them, so silence is checked this
// often.
constexpr milliseconds kLifeCheckInterval{200};

class WindowsProcess final : public Process {
 public:
  explicit WindowsProcess(Hooks hooks) : hooks_(std::move(hooks)) {}

  Status run(const CommandLine& command) {
    const OwnedHandle input = input_.take_childs_end();
    const OwnedHandle output = output_.take_childs_end();
    const OwnedHandle errors = errors_.take_childs_end();
    return group_.start(command, {input.get(), output.get(), errors.get()});
  }

  Transfer write(std::string_view bytes, Deadline deadline) override {
    // One that ran out of time may still be under way.
    if (const Transfer earlier = finish_write(deadline); earlier != Transfer::kDone) return earlier;
    input_.begin_write(bytes);
    return finish_write(deadline);
  }

  Transfer read(std::string& received, Deadline deadline) override {
    output_.begin_read();
    if (!output_.is_open()) return Transfer::kClosed;
    const Transfer waited = await(output_, deadline);
    if (waited == Transfer::kDone) received += output_.finish();
    return waited;
  }

  Transfer discard(Deadline deadline) override {
    output_.begin_read();
    const Transfer waited = await(output_, deadline);
    if (waited == Transfer::kDone) output_.finish();
    return waited;
  }

  bool take_waiting_errors() override {
    errors_.begin_read();
    if (!has_ended(errors_)) return false;
    const std::string_view text = errors_.finish();
    if (hooks_.on_errors && !text.empty()) hooks_.on_errors(text);
    return true;
  }

  void close_input() override { input_.close(); }
  std::optional<std::string> fate() const override { return group_.fate(); }

 private:
  static bool has_ended(const Pipe& pipe) {
    return pipe.is_busy() && WaitForSingleObject(pipe.event(), 0) == WAIT_OBJECT_0;
  }

  Transfer finish_write(Deadline deadline) {
    if (input_.is_busy()) {
      const Transfer waited = has_ended(input_) ? Transfer::kDone : await(input_, deadline);
      if (waited != Transfer::kDone) return waited;
      input_.finish();
    }
    return input_.is_open() ? Transfer::kDone : Transfer::kClosed;
  }

  // Waits until the transfer on `pipe` has ended, taking standard error meanwhile.
  Transfer await(const Pipe& pipe, Deadline deadline) {
    while (true) {
      const auto left = std::chrono::ceil<milliseconds>(deadline - std::chrono::steady_clock::now());
      if (left <= milliseconds::zero()) return Transfer::kTimedOut;
      errors_.begin_read();
      std::vector<HANDLE> watched;
      if (hooks_.interruption != nullptr) watched.push_back(hooks_.interruption->flag().event.get());
      if (errors_.is_busy()) watched.push_back(errors_.event());
      if (pipe.is_busy()) watched.push_back(pipe.event());
      watched.push_back(never_set_.get());
      const DWORD ready =
          WaitForMultipleObjects(static_cast<DWORD>(watched.size()), watched.data(), FALSE,
                                 static_cast<DWORD>(std::min(left, kLifeCheckInterval).count()));
      if (hooks_.interruption != nullptr && hooks_.interruption->is_raised()) return Transfer::kInterrupted;
      take_waiting_errors();
      // Its last line may come between the wait and its death, so the pipe is asked last.
      const bool is_dead = ready == WAIT_TIMEOUT && fate();
      if (has_ended(pipe)) return Transfer::kDone;
      if (is_dead) return Transfer::kClosed;
    }
  }

  Hooks hooks_;
  Pipe input_{Pipe::Direction::kToChild};
  Pipe output_{Pipe::Direction::kFromChild};
  Pipe errors_{Pipe::Direction::kFromChild};
  OwnedHandle never_set_ = make_event();  // a wait needs at least one handle
  ProcessGroup group_;
};

}  // namespace

Result<std::unique_ptr<Process>> Process::start(const CommandLine& command, Hooks hooks) {
  auto process = std::make_unique<WindowsProcess>(std::move(hooks));
  if (const Status started = process->run(command); !started) return started.error();
  return std::unique_ptr<Process>(std::move(process));
}

}  // namespace ringside
