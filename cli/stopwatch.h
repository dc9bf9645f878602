// Timing for the commands that report a rate.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace ringside::cli {

class Stopwatch {
 public:
  // How many a second, if `count` were done since the start.
  std::uint64_t rate(std::uint64_t count) const {
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
    return static_cast<std::uint64_t>(static_cast<double>(count) / std::max(elapsed.count(), 1e-9));
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace ringside::cli
