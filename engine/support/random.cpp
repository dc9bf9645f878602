#include "engine/support/random.h"

#include <random>

namespace ringside {

std::uint64_t fresh_seed() {
  std::random_device device;
  // 53 bits survive a trip through JSON.
  return ((std::uint64_t{device()} << 32 | device()) >> 11) | 1;
}

}  // namespace ringside
