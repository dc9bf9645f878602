// Running the real program over real pipes.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ringside::test {

// The built `ringside`.
std::string program_path();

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
  pid_t pid() const { return pid_; }

 private:
  // Moves whatever is ready on the pipes. False if nothing was in time, or all are closed.
  bool pump(std::chrono::milliseconds patience);

  pid_t pid_ = -1;
  int input_pipe_ = -1;
  int output_pipe_ = -1;
  int error_pipe_ = -1;
  std::string_view unwritten_;
  std::string output_;
  std::string errors_;
};

// Runs `ringside` to its end.
Finished run_ringside(const std::vector<std::string>& arguments, std::string_view input = "");

}  // namespace ringside::test
