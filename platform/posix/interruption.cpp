#include "platform/interruption.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "platform/posix/pipe.h"

namespace ringside {

Pipe::Pipe() {
  std::array<int, 2> ends{};
#ifdef __APPLE__
  // There is no pipe2(), so process_group.cpp closes in the child all that it does not pass on.
  const int status = pipe(ends.data());
#else
  const int status = pipe2(ends.data(), O_CLOEXEC);
#endif
  if (status != 0) throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  reading = Descriptor(ends[0]);
  writing = Descriptor(ends[1]);
}

Interruption::Interruption() : flag_(std::make_unique<Flag>()) {}
Interruption::~Interruption() = default;

void Interruption::raise() const {
  // One byte is all that the pipe ever needs, so the write cannot block.
  if (is_raised()) return;
  [[maybe_unused]] const ssize_t written = write(flag_->writing.number(), "!", 1);
}

bool Interruption::is_raised() const {
  pollfd watched{flag_->reading.number(), POLLIN, 0};
  return poll(&watched, 1, 0) > 0;
}

}  // namespace ringside
