#include "tests/helpers/program.h"

#include <gtest/gtest.h>

#include <utility>

#include "platform/own_process.h"
#include "platform/windows/pipe.h"
#include "platform/windows/process_group.h"

namespace ringside::test {
namespace {

// The tests' own files carry bytes unchanged too.
const bool kStreamsArePrepared = (prepare_streams(), true);

bool has_ended(const Pipe& pipe) {
  return pipe.is_busy() && WaitForSingleObject(pipe.event(), 0) == WAIT_OBJECT_0;
}

}  // namespace

struct Program::Child {
  Pipe input{Pipe::Direction::kToChild};
  Pipe output{Pipe::Direction::kFromChild};
  Pipe errors{Pipe::Direction::kFromChild};
  ProcessGroup group;
};

Program::Program(const std::vector<std::string>& arguments, const std::string& path)
    : child_(std::make_unique<Child>()) {
  if (path == "sh" || path == "env") needs_posix("shell");
  const OwnedHandle input = child_->input.take_childs_end();
  const OwnedHandle output = child_->output.take_childs_end();
  const OwnedHandle errors = child_->errors.take_childs_end();
  child_->group.start({path, arguments}, {input.get(), output.get(), errors.get()}).or_throw();
}

Program::~Program() = default;

bool Program::pump(std::chrono::milliseconds patience) {
  if (!has_open_output()) return false;
  if (!unwritten_.empty()) child_->input.begin_write(unwritten_);
  child_->output.begin_read();
  child_->errors.begin_read();
  if (!child_->input.is_open() && !std::exchange(unwritten_, {}).empty()) return true;
  std::vector<HANDLE> events;
  for (const Pipe* pipe : {&child_->input, &child_->output, &child_->errors}) {
    if (pipe->is_busy()) events.push_back(pipe->event());
  }
  if (events.empty() ||
      WaitForMultipleObjects(events.size(), events.data(), FALSE, patience.count()) == WAIT_TIMEOUT) {
    return false;
  }
  if (has_ended(child_->input)) {
    child_->input.finish();
    unwritten_ = {};
  }
  if (has_ended(child_->output)) output_ += child_->output.finish();
  if (has_ended(child_->errors)) errors_ += child_->errors.finish();
  return true;
}

void Program::close_input() { child_->input.close(); }

bool Program::has_open_output() const { return child_->output.is_open() || child_->errors.is_open(); }

int Program::wait_for_status() {
  DWORD status = 0;
  WaitForSingleObject(child_->group.leader(), INFINITE);
  GetExitCodeProcess(child_->group.leader(), &status);
  return static_cast<int>(status);
}

// Only the program itself is killed: ending its children is its own job.
void Program::signal(int number) const {
  if (number != SIGKILL) needs_posix("such signal");
  TerminateProcess(child_->group.leader(), 128 + SIGKILL);
}

int Program::pid() const { return static_cast<int>(GetProcessId(child_->group.leader())); }

void needs_posix(std::string_view what) {
  [what] { GTEST_SKIP() << "Windows has no " << what; }();
  // GoogleTest takes this for a result that has been reported.
  throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, ""});
}

bool is_running(const std::string& id) {
  const OwnedHandle process(OpenProcess(SYNCHRONIZE, FALSE, std::stoul(id)));
  return process.is_open() && WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT;
}

}  // namespace ringside::test
