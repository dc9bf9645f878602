// How many threads self-play and fitting start.
#pragma once

#include <algorithm>
#include <thread>

namespace ringside::training {

// Each thread has megabytes of its own, and more of them than processors gain nothing.
inline int useful_threads(int wanted) {
  return std::min(wanted, std::max(2, static_cast<int>(std::thread::hardware_concurrency())));
}

}  // namespace ringside::training
