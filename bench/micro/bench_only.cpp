// `ringside bench` with nothing but the engine, for comparing compilers and processors.
// Usage: bench_only SEARCH DEPTH
#include "bench/micro/fixed_search.h"

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  ringside::Engine engine;
  engine.set_option("Search", argv[1]).or_throw();
  fmt::print("{} nodes\n", ringside::run_fixed_search(engine, std::stoi(argv[2])));
}
