// The true start of ringside.exe, which holds the program twice. cmake/windows/Dispatch.cmake says how.
#include <cstdlib>

using Initialiser = void (*)();

extern "C" {
int __real_main(int count, char** words);
int ringside_avx2_main(int count, char** words);
// The linker sorts the other copy's initialisers between these. The C runtime must not run them, since they
// too may use AVX2.
__attribute__((section(".avx2$a"))) Initialiser ringside_avx2_initialisers_begin = nullptr;
__attribute__((section(".avx2$z"))) Initialiser ringside_avx2_initialisers_end = nullptr;

int __wrap_main(int count, char** words) {
  __builtin_cpu_init();
  // Every processor with these has the rest of x86-64-v3.
  const bool has_avx2 =
      __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  if (!has_avx2 || std::getenv("RINGSIDE_NO_AVX2") != nullptr) {
    return __real_main(count, words);
  }
  // The compiler must not reason about where one object lies from another.
  const Initialiser* volatile first = &ringside_avx2_initialisers_begin;
  const Initialiser* volatile last = &ringside_avx2_initialisers_end;
  for (const Initialiser* next = last; next != first; --next) {
    if (*next != nullptr) (*next)();
  }
  return ringside_avx2_main(count, words);
}
}
