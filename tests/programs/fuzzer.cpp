// libFuzzer's entry, for the target that $FUZZ_TARGET names.
#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/targets/targets.h"

namespace {

const ringside::fuzz::Target& chosen_target() {
  const char* name = std::getenv("FUZZ_TARGET");
  for (const ringside::fuzz::Target& target : ringside::fuzz::all_targets()) {
    if (name != nullptr && target.name == name) return target;
  }
  throw std::invalid_argument("FUZZ_TARGET must name a folder of tests/fuzz/corpus");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const ringside::fuzz::Target& target = chosen_target();
  target.run({reinterpret_cast<const char*>(data), size});
  return 0;
}
