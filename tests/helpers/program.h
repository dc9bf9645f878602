// Running the real program over real pipes.
#pragma once

#include <chrono>
#include <csignal>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#ifdef _WIN32
#define SIGKILL 9  // the one signal that a test can send there
#endif

namespace ringside::test {

// The built `ringside`.
std::string program_path();
// Another program that is built for the tests, like "mock_engine".
std::string helper_program_path(const std::string& name);

// Ends the test as skipped on Windows. Starting `sh` or `env` calls it.
void needs_posix(std::string_view what);

struct Finished {
  int status = 0;  // 128 + N if signal N ended it
  std::string output;
  std::string errors;
};

// A running program, killed when the object goes. Waiting for it throws after kPatience.
class Program {
 public:
  static constexpr std::chrono::milliseconds kPatience{120'000};

  explicit Program(const std::vector<std::string>& arguments = {}, const std::string& path = program_path());
  ~Program();
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  void write(std::string_view bytes);
  void send(const std::string& line) { write(line + '\n'); }

  // The next line of standard output; nothing if none comes in time, or at its end.
  std::optional<std::string> read_line(std::chrono::milliseconds patience = kPatience);
  // Every line up to and including the first that starts with `prefix`.
  std::vector<std::string> read_until(std::string_view prefix);

  // Ends the input and waits for the exit. The output is what has not been read yet.
  Finished finish();
  void signal(int number) const;
  int pid() const;

 private:
  struct Child;  // each system's own, in posix/ and windows/

  // Moves whatever is ready on the pipes. False if nothing was in time, or all are closed.
  bool pump(std::chrono::milliseconds patience);
  void close_input();
  bool has_open_output() const;
  int wait_for_status();

  std::unique_ptr<Child> child_;
  std::string_view unwritten_;
  std::string output_;
  std::string errors_;
};

// A process that only waits to be reaped is not running.
bool is_running(const std::string& id);

// Runs `ringside` to its end.
Finished run_ringside(const std::vector<std::string>& arguments, std::string_view input = "");

}  // namespace ringside::test
