#include "tests/helpers/program.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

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

std::string program_path() { return RINGSIDE_PROGRAM; }

Program::Program(const std::vector<std::string>& arguments, const std::string& path) {
  std::signal(SIGPIPE, SIG_IGN);
  std::array<std::array<int, 2>, 3> pipes{};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream) {
    if (pipe2(pipes[stream].data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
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
  const int failure = posix_spawnp(&pid_, path.c_str(), &actions, &attributes, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  for (auto& ends : pipes) close_pipe(ends[0]);
  if (failure != 0) throw std::runtime_error("cannot start " + path);
  input_pipe_ = pipes[0][1];
  output_pipe_ = pipes[1][1];
  error_pipe_ = pipes[2][1];
  fcntl(input_pipe_, F_SETFL, O_NONBLOCK);
}

Program::~Program() {
  for (int* descriptor : {&input_pipe_, &output_pipe_, &error_pipe_}) close_pipe(*descriptor);
  if (pid_ < 0) return;
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

bool Program::pump(std::chrono::milliseconds patience) {
  if (output_pipe_ < 0 && error_pipe_ < 0) return false;
  std::array<pollfd, 3> watched{{{unwritten_.empty() ? -1 : input_pipe_, POLLOUT, 0},
                                 {output_pipe_, POLLIN, 0},
                                 {error_pipe_, POLLIN, 0}}};
  if (poll(watched.data(), watched.size(), static_cast<int>(patience.count())) <= 0) return false;
  if (watched[0].revents != 0) {
    const ssize_t count = ::write(input_pipe_, unwritten_.data(), unwritten_.size());
    unwritten_.remove_prefix(count < 0 ? unwritten_.size() : count);
  }
  if (watched[1].revents != 0) read_some(output_pipe_, output_);
  if (watched[2].revents != 0) read_some(error_pipe_, errors_);
  return true;
}

void Program::write(std::string_view bytes) {
  unwritten_ = bytes;
  while (!unwritten_.empty() && pump(kPatience)) {
  }
  unwritten_ = {};
}

std::optional<std::string> Program::read_line(std::chrono::milliseconds patience) {
  while (output_.find('\n') == std::string::npos) {
    if (!pump(patience)) return std::nullopt;
  }
  std::string line = output_.substr(0, output_.find('\n'));
  output_.erase(0, line.size() + 1);
  return line;
}

std::vector<std::string> Program::read_until(std::string_view prefix) {
  std::vector<std::string> lines;
  while (lines.empty() || !lines.back().starts_with(prefix)) {
    const std::optional<std::string> line = read_line();
    if (!line)
      throw std::runtime_error("no line starts with '" + std::string(prefix) + "'; errors: " + errors_);
    lines.push_back(*line);
  }
  return lines;
}

Finished Program::finish() {
  close_pipe(input_pipe_);
  while (pump(kPatience)) {
  }
  if (output_pipe_ >= 0 || error_pipe_ >= 0) throw std::runtime_error("the program did not end");
  int status = 0;
  waitpid(std::exchange(pid_, -1), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output_, errors_};
}

void Program::signal(int number) const {
  if (pid_ > 0) kill(pid_, number);
}

Finished run_ringside(const std::vector<std::string>& arguments, std::string_view input) {
  Program program(arguments);
  program.write(input);
  return program.finish();
}

}  // namespace ringside::test
