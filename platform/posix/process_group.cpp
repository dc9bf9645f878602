// Boost.Process cannot keep the guarantees. In 1.74 a child inherits pipes that another thread is opening,
// which hides the end of a crashed engine's output, and in no version does a group die with a parent that is
// killed. So this calls posix_spawn.
#include "platform/posix/process_group.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>
#include <vector>

#ifdef __APPLE__
extern char** environ;
#endif

namespace ringside {
namespace {

constexpr pid_t kNewGroup = 0;

#ifdef POSIX_SPAWN_CLOEXEC_DEFAULT
constexpr int kCloseTheRest = POSIX_SPAWN_CLOEXEC_DEFAULT;
#else
constexpr int kCloseTheRest = 0;
#endif

Result<pid_t> spawn(const CommandLine& command, const ProcessGroup::Streams& streams, pid_t group) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, streams.input.number(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, streams.output.number(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, streams.errors.number(), STDERR_FILENO);
  if (!command.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, command.folder.c_str());

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  posix_spawnattr_setpgroup(&attributes, group);
  posix_spawnattr_setflags(
      &attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP | kCloseTheRest);

  CommandLine writable = command;
  std::vector<char*> words{writable.program.data()};
  for (std::string& argument : writable.arguments) words.push_back(argument.data());
  words.push_back(nullptr);
  pid_t child = -1;
  const int failure = posix_spawn(&child, words.front(), &actions, &attributes, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (failure == 0) return child;
  if (failure == EAGAIN || failure == ENOMEM || failure == EMFILE || failure == ENFILE) {
    throw std::system_error(failure, std::generic_category(), "cannot start a process");
  }
  return Error{fmt::format("cannot run {}: {}", command.program, std::generic_category().message(failure))};
}

void reap(pid_t child) {
  while (child > 0 && waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }
}

}  // namespace

Status launch(const CommandLine& command) {
  const Result<std::string> program = find_program(command);
  if (!program) return program.error();
  const Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
  const Result<pid_t> child =
      spawn({*program, command.arguments, command.folder}, {nothing, nothing, nothing}, kNewGroup);
  return child ? Status(Ok{}) : child.error();
}

ProcessGroup::~ProcessGroup() {
  for (const pid_t member : {program_, guard_}) {
    if (member <= 0) continue;
    // It has not been reaped, so its number cannot have passed to a stranger.
    kill(-member, SIGKILL);
    kill(member, SIGKILL);
  }
  reap(program_);
  reap(guard_);
}

Status ProcessGroup::start(const CommandLine& command, const Streams& streams) {
  const Result<std::string> path = find_program(command);
  if (!path) return path.error();

  // No handler runs on `kill -9`, and many bots spin for ever at the end of their input. So a shell leads the
  // group, sleeps on a pipe that only this process holds open, and kills the group when the pipe closes. It
  // starts first, so that the program is never without it.
  const Descriptor lifeline = std::move(lifeline_.reading);
  const CommandLine guard_command{"/bin/sh", {"-c", "read -r own; read -r _; kill -s KILL -- $own 0"}, "/"};
  const Result<pid_t> guard = spawn(guard_command, {lifeline, lifeline, lifeline}, kNewGroup);
  if (guard) guard_ = *guard;

  const Result<pid_t> program =
      spawn({*path, command.arguments, command.folder}, streams, guard ? guard_ : kNewGroup);
  if (!program) return program.error();
  program_ = *program;
  // A wrapper such as `timeout` moves to a group of its own, which the guard must kill too.
  dprintf(lifeline_.writing.number(), "-%d\n", program_);
  return Ok{};
}

std::optional<std::string> ProcessGroup::fate() const {
  siginfo_t info{};
  if (waitid(P_PID, program_, &info, WEXITED | WNOHANG | WNOWAIT) != 0) return "exited";
  if (info.si_pid == 0) return std::nullopt;
  return fmt::format("{} {}", info.si_code == CLD_EXITED ? "exited with status" : "was ended by signal",
                     info.si_status);
}

}  // namespace ringside
