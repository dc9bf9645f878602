// The true start of ringside.exe, which holds the program twice. cmake/windows/Dispatch.cmake says how.
#include <cstdlib>

int avx2_main(int count, char** words);

extern "C" {
int __real_main(int count, char** words);

int __wrap_main(int count, char** words) {
  __builtin_cpu_init();
  // Every processor with these has the rest of x86-64-v3.
  const bool has_avx2 =
      __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  if (!has_avx2 || std::getenv("RINGSIDE_NO_AVX2") != nullptr) return __real_main(count, words);
  return avx2_main(count, words);
}
}
