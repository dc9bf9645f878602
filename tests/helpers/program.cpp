#include "tests/helpers/program.h"

#include <filesystem>
#include <stdexcept>

#include "platform/own_process.h"

namespace ringside::test {

// Found from this program's place, since the tests for Windows are built on another machine.
std::string helper_program_path(const std::string& name) {
  std::filesystem::path path = own_program_path().or_throw();
  return path.replace_filename(name + path.extension().string()).lexically_normal().string();
}

std::string program_path() { return helper_program_path("../ringside"); }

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
  close_input();
  while (pump(kPatience)) {
  }
  if (has_open_output()) throw std::runtime_error("the program did not end");
  return {wait_for_status(), output_, errors_};
}

Finished run_ringside(const std::vector<std::string>& arguments, std::string_view input) {
  Program program(arguments);
  program.write(input);
  return program.finish();
}

}  // namespace ringside::test
