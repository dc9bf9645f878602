// The true start of ringside.exe, which holds the program twice. cmake/windows/Dispatch.cmake says how.
#include <cstdlib>

using Initialiser = void (*)();

extern "C" {
int __real_main(int count, char** words);
int ringside_avx2_main(int count, char** words);
// The C runtime must not run these, since they too may use AVX2.
extern const Initialiser ringside_avx2_initialisers_begin[];
extern const Initialiser ringside_avx2_initialisers_end[];

int __wrap_main(int count, char** words) {
  __builtin_cpu_init();
  // Every processor with these has the rest of x86-64-v3.
  const bool has_avx2 =
      __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  if (!has_avx2 || std::getenv("RINGSIDE_NO_AVX2") != nullptr) {
    return __real_main(count, words);
  }
  for (const Initialiser* next = ringside_avx2_initialisers_end; next != ringside_avx2_initialisers_begin;) {
    (*--next)();
  }
  return ringside_avx2_main(count, words);
}
}
