// Boost.Process 1.74 lets a child inherit pipes that another thread is opening, which hides the end of a
// crashed engine's output. So this calls posix_spawn.
#include "platform/spawn.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <sstream>
#include <system_error>

#include "platform/text.h"

namespace ringside {
namespace {

namespace fs = std::filesystem;

constexpr pid_t kNewGroup = 0;

std::vector<fs::path> places_to_look(const CommandLine& command) {
  std::vector<fs::path> places;
  if (!command.folder.empty()) places.push_back(fs::path(command.folder) / command.program);
  if (command.program.find('/') == std::string::npos) {
    const char* path = std::getenv("PATH");  // NOLINT(concurrency-mt-unsafe): nothing here sets it
    std::istringstream folders(path == nullptr ? "" : path);
    for (std::string folder; std::getline(folders, folder, ':');) {
      places.push_back(fs::path(folder) / command.program);
    }
  }
  places.emplace_back(command.program);
  return places;
}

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
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);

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

Result<std::string> find_program(const CommandLine& command) {
  std::error_code ignored;
  if (!command.folder.empty() && !fs::is_directory(command.folder, ignored)) {
    return Error{"there is no folder " + quote(command.folder)};
  }
  Error failure{"there is no program " + quote(command.program)};
  for (const fs::path& place : places_to_look(command)) {
    if (!fs::is_regular_file(place, ignored)) continue;
    if (access(place.c_str(), X_OK) == 0) return fs::absolute(place, ignored).string();
    failure = {quote(command.program) + " is not executable"};
  }
  return failure;
}

Status launch(const CommandLine& command) {
  const Result<std::string> program = find_program(command);
  if (!program) return program.error();
  const Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
  const Result<pid_t> child =
      spawn({*program, command.arguments, command.folder}, {nothing, nothing, nothing}, kNewGroup);
  return child ? Status(Ok{}) : child.error();
}

ProcessGroup::~ProcessGroup() {
  if (leader_ <= 0) return;
  // The leader has not been reaped, so its number cannot have passed to a stranger.
  kill(-leader_, SIGKILL);
  kill(leader_, SIGKILL);
  reap(leader_);
  reap(guard_);
}

Status ProcessGroup::start(const CommandLine& command, const Streams& streams) {
  const Result<std::string> program = find_program(command);
  if (!program) return program.error();
  const Result<pid_t> leader = spawn({*program, command.arguments, command.folder}, streams, kNewGroup);
  if (!leader) return leader.error();
  leader_ = *leader;

  // No handler runs on `kill -9`, and many bots spin for ever at the end of their input. So a shell joins the
  // group, sleeps on a pipe that only this process holds open, and kills the group when the pipe closes.
  const Descriptor lifeline = std::move(lifeline_.reading);
  const CommandLine guard_command{"/bin/sh", {"-c", "read -r _; kill -s KILL 0"}, "/"};
  if (const Result<pid_t> guard = spawn(guard_command, {lifeline, lifeline, lifeline}, leader_))
    guard_ = *guard;
  return Ok{};
}

std::optional<std::string> ProcessGroup::fate() const {
  siginfo_t info{};
  if (waitid(P_PID, leader_, &info, WEXITED | WNOHANG | WNOWAIT) != 0) return "exited";
  if (info.si_pid == 0) return std::nullopt;
  return fmt::format("{} {}", info.si_code == CLD_EXITED ? "exited with status" : "was ended by signal",
                     info.si_status);
}

}  // namespace ringside
