// A build that is tuned for one processor says so on an older one, where it would otherwise die of an illegal
// instruction. This is compiled with the build's flags, so the macros tell what the rest may use.
#include <cstdio>
#include <cstdlib>

#ifdef __x86_64__
#define RINGSIDE_TEXT(value) #value
// A macro that is not defined stays as its name.
#define RINGSIDE_IS_DEFINED(macro) (RINGSIDE_TEXT(macro)[0] == '1')
#define RINGSIDE_NEED(macro, feature) \
  if (RINGSIDE_IS_DEFINED(macro) && !__builtin_cpu_supports(feature)) missing = (feature)

// It runs before every other initialiser, and itself uses nothing that an x86-64 processor may lack.
[[gnu::constructor(101), gnu::target("no-sse3,no-bmi,no-bmi2")]] static void check_processor() {
  __builtin_cpu_init();
  const char* missing = nullptr;
  RINGSIDE_NEED(__GFNI__, "gfni");
  RINGSIDE_NEED(__AVX512VPOPCNTDQ__, "avx512vpopcntdq");
  RINGSIDE_NEED(__AVX512BITALG__, "avx512bitalg");
  RINGSIDE_NEED(__AVX512VNNI__, "avx512vnni");
  RINGSIDE_NEED(__AVX512VBMI2__, "avx512vbmi2");
  RINGSIDE_NEED(__AVX512VBMI__, "avx512vbmi");
  RINGSIDE_NEED(__AVX512VL__, "avx512vl");
  RINGSIDE_NEED(__AVX512BW__, "avx512bw");
  RINGSIDE_NEED(__AVX512F__, "avx512f");
  RINGSIDE_NEED(__XOP__, "xop");
  RINGSIDE_NEED(__SSE4A__, "sse4a");
  RINGSIDE_NEED(__BMI2__, "bmi2");
  RINGSIDE_NEED(__BMI__, "bmi");
  RINGSIDE_NEED(__FMA__, "fma");
  RINGSIDE_NEED(__AVX2__, "avx2");
  RINGSIDE_NEED(__AVX__, "avx");
  RINGSIDE_NEED(__POPCNT__, "popcnt");
  RINGSIDE_NEED(__SSE4_2__, "sse4.2");
  if (missing == nullptr) return;
  std::fprintf(
      stderr,
      "ringside: this build is tuned for a processor with %s, which this one lacks. Build it again here, or "
      "use a package, which runs on any.\n",
      missing);
  std::_Exit(1);
}
#endif
