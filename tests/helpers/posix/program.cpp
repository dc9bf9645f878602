#include "tests/helpers/program.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <stdexcept>
#include <utility>

#ifdef __APPLE__
extern char** environ;
#endif

namespace ringside::test {
namespace {

void close_pipe(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

void read_some(int& descriptor, std::string& text) {
  std::array<char, 65536> buffer{};
  const ssize_t count = read(descriptor, buffer.data(), buffer.size());
  if (count <= 0) return close_pipe(descriptor);
  text.append(buffer.data(), count);
}

}  // namespace

struct Program::Child {
  pid_t id = -1;
  int input = -1;
  int output = -1;
  int errors = -1;
};

Program::Program(const std::vector<std::string>& arguments, const std::string& path)
    : child_(std::make_unique<Child>()) {
  std::signal(SIGPIPE, SIG_IGN);
  std::array<std::array<int, 2>, 3> pipes{};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream) {
    if (pipe(pipes[stream].data()) != 0) throw std::runtime_error("cannot make a pipe");
    for (const int end : pipes[stream]) fcntl(end, F_SETFD, FD_CLOEXEC);
    // The child's end comes first.
    if (stream != STDIN_FILENO) std::swap(pipes[stream][0], pipes[stream][1]);
    posix_spawn_file_actions_adddup2(&actions, pipes[stream][0], stream);
  }
  // The child starts with default signal handling, even if the tests run in the background.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

  std::vector<char*> words{const_cast<char*>(path.c_str())};
  for (const std::string& argument : arguments) words.push_back(const_cast<char*>(argument.c_str()));
  words.push_back(nullptr);
  const int failure = posix_spawnp(&child_->id, path.c_str(), &actions, &attributes, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  for (auto& ends : pipes) close_pipe(ends[0]);
  if (failure != 0) throw std::runtime_error("cannot start " + path);
  child_->input = pipes[0][1];
  child_->output = pipes[1][1];
  child_->errors = pipes[2][1];
  fcntl(child_->input, F_SETFL, O_NONBLOCK);
}

Program::~Program() {
  for (int* descriptor : {&child_->input, &child_->output, &child_->errors}) close_pipe(*descriptor);
  if (child_->id < 0) return;
  kill(child_->id, SIGKILL);
  waitpid(child_->id, nullptr, 0);
}

bool Program::pump(std::chrono::milliseconds patience) {
  if (!has_open_output()) return false;
  std::array<pollfd, 3> watched{{{unwritten_.empty() ? -1 : child_->input, POLLOUT, 0},
                                 {child_->output, POLLIN, 0},
                                 {child_->errors, POLLIN, 0}}};
  if (poll(watched.data(), watched.size(), static_cast<int>(patience.count())) <= 0) return false;
  if (watched[0].revents != 0) {
    const ssize_t count = ::write(child_->input, unwritten_.data(), unwritten_.size());
    unwritten_.remove_prefix(count < 0 ? unwritten_.size() : count);
  }
  if (watched[1].revents != 0) read_some(child_->output, output_);
  if (watched[2].revents != 0) read_some(child_->errors, errors_);
  return true;
}

void Program::close_input() { close_pipe(child_->input); }

bool Program::has_open_output() const { return child_->output >= 0 || child_->errors >= 0; }

int Program::wait_for_status() {
  int status = 0;
  waitpid(std::exchange(child_->id, -1), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void Program::signal(int number) const {
  if (child_->id > 0) kill(child_->id, number);
}

int Program::pid() const { return child_->id; }

void needs_posix(std::string_view /*what*/) {}

bool is_running(const std::string& id) {
  std::string status;
  const bool is_zombie =
      std::getline(std::ifstream("/proc/" + id + "/stat"), status) && status[status.rfind(')') + 2] == 'Z';
  return !is_zombie && kill(std::stoi(id), 0) == 0;
}

}  // namespace ringside::test
