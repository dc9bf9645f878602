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
using I16 = std::int16_t __attribute__((vector_size(kVectorBytes)));
using U32 = std::uint32_t __attribute__((vector_size(kVectorBytes)));
using I32 = std::int32_t __attribute__((vector_size(kVectorBytes)));

// These are no wider than a point's channels.
inline constexpr int kBytes = kVectorBytes < 32 ? kVectorBytes : 32;
using Bytes = std::uint8_t __attribute__((vector_size(kBytes)));
using Pairs = std::uint16_t __attribute__((vector_size(kBytes)));
using SignedPairs = std::int16_t __attribute__((vector_size(kBytes)));
using Eight = std::uint16_t __attribute__((vector_size(16)));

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
Vector min(Vector one, Vector other) {
  return one < other ? one : other;
}

template <typename Vector>
Vector clamp(Vector vector, Vector low, Vector high) {
  return min(max(vector, low), high);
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

// These two stop at 255 and at 0.
inline Bytes add_saturated(Bytes one, Bytes other) {
#if defined(__AVX2__)
  return Bytes(_mm256_adds_epu8(__m256i(one), __m256i(other)));
#elif defined(__aarch64__)
  return Bytes(vqaddq_u8(uint8x16_t(one), uint8x16_t(other)));
#elif defined(__wasm_simd128__)
  return Bytes(wasm_u8x16_add_sat(v128_t(one), v128_t(other)));
#else
  return min(one, ~other) + other;
#endif
}

inline Bytes subtract_saturated(Bytes one, Bytes other) {
#if defined(__AVX2__)
  return Bytes(_mm256_subs_epu8(__m256i(one), __m256i(other)));
#elif defined(__aarch64__)
  return Bytes(vqsubq_u8(uint8x16_t(one), uint8x16_t(other)));
#elif defined(__wasm_simd128__)
  return Bytes(wasm_u8x16_sub_sat(v128_t(one), v128_t(other)));
#else
  return max(one, other) - other;
#endif
}

// As multiply_pairs(), for bytes below 128 and signed ones.
inline Pairs multiply_byte_pairs(Bytes small, Bytes with_sign) {
#if defined(__AVX2__)
  return Pairs(_mm256_maddubs_epi16(__m256i(small), __m256i(with_sign)));
#else
  return (Pairs(small) & 0xff) * Pairs(SignedPairs(Pairs(with_sign) << 8) >> 8) +
         (Pairs(small) >> 8) * Pairs(SignedPairs(with_sign) >> 8);
#endif
}

// These three wrap at sixteen bits.
inline Eight folded(Pairs vector) {
#if defined(__AVX2__)
  return Eight(_mm256_castsi256_si128(__m256i(vector))) + Eight(_mm256_extracti128_si256(__m256i(vector), 1));
#else
  return vector;
#endif
}

inline std::int16_t total_of(Eight sum) {
  sum += __builtin_shufflevector(sum, sum, 4, 5, 6, 7, 0, 1, 2, 3);
  sum += __builtin_shufflevector(sum, sum, 2, 3, 0, 1, 6, 7, 4, 5);
  return static_cast<std::int16_t>((sum + __builtin_shufflevector(sum, sum, 1, 0, 3, 2, 4, 5, 6, 7))[0]);
}

// Of each of eight vectors.
inline Eight totals_of(const Eight* vectors) {
  const auto by_ones = [](Eight a, Eight b) {
    return __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11) +
           __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
  };
  const auto by_twos = [&by_ones](const Eight* four) {
    const Eight a = by_ones(four[0], four[1]);
    const Eight b = by_ones(four[2], four[3]);
    return __builtin_shufflevector(a, b, 0, 1, 8, 9, 2, 3, 10, 11) +
           __builtin_shufflevector(a, b, 4, 5, 12, 13, 6, 7, 14, 15);
  };
  const Eight a = by_twos(vectors);
  const Eight b = by_twos(vectors + 4);
  return __builtin_shufflevector(a, b, 0, 1, 2, 3, 8, 9, 10, 11) +
         __builtin_shufflevector(a, b, 4, 5, 6, 7, 12, 13, 14, 15);
}

inline std::int32_t total_of(U32 vector) {
  std::uint32_t total = 0;
  for (int i = 0; i < kInts; ++i) total += vector[i];
  return static_cast<std::int32_t>(total);
}

}  // namespace ringside::simd
