// `ringside bench` for `node ringside.mjs bench`.

#include <chrono>

#include "bench/micro/fixed_search.h"

extern "C" void ringside_bench() {
  ringside::Engine engine;
  engine.prepare().or_throw();
  const auto start = std::chrono::steady_clock::now();
  const std::uint64_t nodes = ringside::run_fixed_search(engine, ringside::kBenchDepth);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  fmt::print("{} nodes {:.0f} nps\n", nodes, static_cast<double>(nodes) / elapsed.count());
}
