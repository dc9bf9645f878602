// Starting a program in a process group of its own, and making sure that the group ends.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/descriptor.h"
#include "platform/result.h"

namespace ringside {

// Run without a shell.
struct CommandLine {
  std::string program;
  std::vector<std::string> arguments;
  std::string folder;  // where it runs; empty for the present one
};

// The program's absolute path. It is looked for in the command's folder, and then as a shell would; a bare
// name that is not on PATH may also be a file in the present folder.
Result<std::string> find_program(const CommandLine& command);

// Starts a program that is to outlive this one, such as a browser, with nothing to read and its output
// discarded.
Status launch(const CommandLine& command);

// A program and all that it starts. They are killed when the object goes, or when this process dies in any
// way.
class ProcessGroup {
 public:
  struct Streams {
    const Descriptor& input;
    const Descriptor& output;
    const Descriptor& errors;
  };

  ProcessGroup() = default;
  ~ProcessGroup();
  ProcessGroup(const ProcessGroup&) = delete;
  ProcessGroup& operator=(const ProcessGroup&) = delete;

  Status start(const CommandLine& command, const Streams& streams);
  // Like "exited with status 3", once the program has ended.
  std::optional<std::string> fate() const;

 private:
  int leader_ = -1;
  int guard_ = -1;
  Pipe lifeline_;
};

}  // namespace ringside
