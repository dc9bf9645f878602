#include "platform/fork.h"

#include <pthread.h>

namespace ringside {

int fork_depth() {
  // It is written only in a new child, which has one thread.
  static int depth = 0;
  [[maybe_unused]] static const int registered = pthread_atfork(nullptr, nullptr, [] { ++depth; });
  return depth;
}

}  // namespace ringside
