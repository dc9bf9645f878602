#include "platform/posix/descriptor.h"

#include <unistd.h>

namespace ringside {

void Descriptor::close() {
  if (is_open()) ::close(std::exchange(number_, -1));
}

}  // namespace ringside
