#include "platform/descriptor.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace ringside {

void Descriptor::close() {
  if (is_open()) ::close(std::exchange(number_, -1));
}

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  reading = Descriptor(ends[0]);
  writing = Descriptor(ends[1]);
}

void Interruption::raise() const {
  // One byte is all that the pipe ever needs, so the write cannot block.
  if (is_raised()) return;
  [[maybe_unused]] const ssize_t written = write(pipe_.writing.number(), "!", 1);
}

bool Interruption::is_raised() const {
  pollfd watched{descriptor(), POLLIN, 0};
  return poll(&watched, 1, 0) > 0;
}

}  // namespace ringside
