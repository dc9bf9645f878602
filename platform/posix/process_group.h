// Starting a program in a process group of its own, and making sure that the group ends.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>

#include "platform/posix/pipe.h"
#include "platform/spawn.h"

namespace ringside {

// Starts a program that is to outlive this one, with nothing to read and its output discarded.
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
  pid_t program_ = -1;
  pid_t guard_ = -1;
  Pipe lifeline_;
};

}  // namespace ringside
