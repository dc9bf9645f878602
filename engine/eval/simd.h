// The vector operations of the network. The compiler's vector types give the arithmetic; the operations
// that they lack are written for each instruction set, and in plain code. All give identical values.
#pragma once

#include <cstdint>
#include <cstring>

#include "engine/rules/bitboard.h"

#if defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace ringside::simd {

// Sums use the unsigned types so that they wrap, whatever weights a file holds.
using U16 = std::uint16_t __attribute__((vector_size(kVectorBytes)));
using I16 = std::int16_t __attribute__((vector_size(kVectorBytes)));
using U32 = std::uint32_t __attribute__((vector_size(kVectorBytes)));
using I32 = std::int32_t __attribute__((vector_size(kVectorBytes)));
// At most half of a Bitboard.
using Words = std::uint64_t __attribute__((vector_size(kVectorBytes < 32 ? kVectorBytes : 32)));

inline constexpr int kShorts = kVectorBytes / 2;
inline constexpr int kInts = kVectorBytes / 4;

template <typename Vector>
Vector load(const void* source) {
  Vector vector;
  std::memcpy(&vector, source, sizeof vector);
  return vector;
}

template <typename Vector>
void store(void* target, Vector vector) {
  std::memcpy(target, &vector, sizeof vector);
}

template <typename Vector>
Vector max(Vector one, Vector other) {
  return one > other ? one : other;
}

template <typename Vector>
Vector clamp(Vector vector, Vector low, Vector high) {
  const Vector raised = max(vector, low);
  return raised < high ? raised : high;
}

inline int largest(I32 vector) {
#if defined(__AVX512BW__)
  return _mm512_reduce_max_epi32(__m512i(vector));
#else
  using Four = std::int32_t __attribute__((vector_size(16)));
  const auto fours = std::bit_cast<std::array<Four, kInts / 4> >(vector);
  Four best = max(fours.front(), fours.back());
  best = max(best, __builtin_shufflevector(best, best, 2, 3, 0, 1));
  return max(best, __builtin_shufflevector(best, best, 1, 0, 3, 2))[0];
#endif
}

// Element i is left[2i] * right[2i] + left[2i + 1] * right[2i + 1].
inline U32 multiply_pairs(I16 left, I16 right) {
#if defined(__AVX512BW__)
  return U32(_mm512_madd_epi16(__m512i(left), __m512i(right)));
#elif defined(__AVX2__)
  return U32(_mm256_madd_epi16(__m256i(left), __m256i(right)));
#elif defined(__aarch64__)
  const int32x4_t low = vmull_s16(vget_low_s16(int16x8_t(left)), vget_low_s16(int16x8_t(right)));
  return U32(vpaddq_s32(low, vmull_high_s16(int16x8_t(left), int16x8_t(right))));
#elif defined(__wasm_simd128__)
  return U32(wasm_i32x4_dot_i16x8(v128_t(left), v128_t(right)));
#else
  const auto even = [](I16 pairs) { return U32(I32(U32(pairs) << 16) >> 16); };
  const auto odd = [](I16 pairs) { return U32(I32(pairs) >> 16); };
  return even(left) * even(right) + odd(left) * odd(right);
#endif
}

// A bit for each non-zero element of two vectors.
inline std::uint64_t nonzero_bits(U16 first, U16 second) {
#if defined(__AVX512BW__)
  return _mm512_test_epi16_mask(__m512i(first), __m512i(first)) |
         std::uint64_t{_mm512_test_epi16_mask(__m512i(second), __m512i(second))} << kShorts;
#elif defined(__AVX2__)
  const __m256i zeros = _mm256_packs_epi16(__m256i(first == 0), __m256i(second == 0));
  return ~static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_permute4x64_epi64(zeros, 0b11'01'10'00)));
#elif defined(__wasm_simd128__)
  return wasm_i8x16_bitmask(wasm_i8x16_narrow_i16x8(v128_t(first != 0), v128_t(second != 0)));
#else
  const U16 places = {1, 2, 4, 8, 16, 32, 64, 128};
  const U16 bits = (U16(first != 0) & places) | (U16(second != 0) & places << kShorts);
#if defined(__aarch64__)
  return vaddvq_u16(uint16x8_t(bits));
#else
  const U32 pairs = U32(bits);
  const std::uint32_t all = pairs[0] | pairs[1] | pairs[2] | pairs[3];
  return (all | all >> 16) & 0xffff;
#endif
#endif
}

// Within each word.
inline Words reverse_bits(Words words) {
#if defined(__aarch64__)
  return Words(vrbitq_u8(vrev64q_u8(uint8x16_t(words))));
#elif defined(__AVX2__) || defined(__wasm_simd128__)
  // Each sixteen bytes of `table` are looked up by those of `places`.
  const auto look_up = [](Words table, Words places) {
#if defined(__AVX2__)
    return Words(_mm256_shuffle_epi8(__m256i(table), __m256i(places)));
#else
    return Words(wasm_i8x16_swizzle(v128_t(table), v128_t(places)));
#endif
  };
  static constexpr std::uint64_t kBackwardBytes[] = {0x0001020304050607, 0x08090a0b0c0d0e0f,
                                                     0x0001020304050607, 0x08090a0b0c0d0e0f};
  static constexpr std::uint64_t kReversedNibbles[] = {0x0e060a020c040800, 0x0f070b030d050901,
                                                       0x0e060a020c040800, 0x0f070b030d050901};
  constexpr std::uint64_t kLowNibbles = 0x0f * kEveryByte;
  const auto nibbles = load<Words>(kReversedNibbles);
  const Words bytes = look_up(words, load<Words>(kBackwardBytes));
  return look_up(nibbles << 4, bytes & kLowNibbles) | look_up(nibbles, bytes >> 4 & kLowNibbles);
#else
  std::uint64_t low_parts = UINT32_MAX;
#pragma GCC unroll 6
  for (int width = 32; width > 0; width /= 2, low_parts ^= low_parts << width)
    words = (words >> width & low_parts) | (words & low_parts) << width;
  return words;
#endif
}

}  // namespace ringside::simd
