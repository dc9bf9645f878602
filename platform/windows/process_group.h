// Starting a program in a job object, which ends it and all that it starts.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "platform/spawn.h"
#include "platform/windows/system.h"

namespace ringside {

// They are killed when the object goes, or when this process dies in any way.
class ProcessGroup {
 public:
  // Inheritable handles for its input, output and errors. It inherits no others.
  using Streams = std::array<HANDLE, 3>;

  ProcessGroup() = default;
  ~ProcessGroup();
  ProcessGroup(const ProcessGroup&) = delete;
  ProcessGroup& operator=(const ProcessGroup&) = delete;

  Status start(const CommandLine& command, Streams streams);
  HANDLE leader() const { return leader_.get(); }
  // Like "exited with status 3", once the program has ended.
  std::optional<std::string> fate() const;

 private:
  OwnedHandle job_;
  OwnedHandle leader_;
};

}  // namespace ringside
