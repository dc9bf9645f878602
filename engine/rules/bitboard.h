// 512 bits in eight independent 64-bit lanes, on the widest vectors that the processor has.
// layout.h says which bit stands for what.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#if defined(__AVX2__)
#include <immintrin.h>
#endif

namespace ringside {

inline constexpr int kLaneCount = 8;
inline constexpr int kLaneBits = 64;

// GCC compiles vectors wider than the processor's badly, so wide values are arrays of native ones.
#if defined(__AVX512BW__)
inline constexpr int kVectorBytes = 64;
#elif defined(__AVX2__)
inline constexpr int kVectorBytes = 32;
#else
inline constexpr int kVectorBytes = 16;
#endif

// The lanes as plain words: the form for constant tables, and for reading single bits.
struct alignas(64) Lanes {
  std::array<std::uint64_t, kLaneCount> words{};

  constexpr void set(int bit) { words[bit / kLaneBits] |= std::uint64_t{1} << (bit % kLaneBits); }
};

// Makes each byte of a word the sum of itself and the bytes below it, when used as a factor.
inline constexpr std::uint64_t kEveryByte = 0x0101010101010101;

class alignas(64) Bitboard {
 public:
  Bitboard() = default;
  Bitboard(const Lanes& lanes) {
    for (int i = 0; i < kVectors; ++i) {
      std::memcpy(&vectors_[i], &lanes.words[i * kLanesPerVector], kVectorBytes);
    }
  }

  std::uint64_t lane(unsigned index) const {
    std::uint64_t word;
    std::memcpy(&word, reinterpret_cast<const char*>(vectors_) + sizeof word * index, sizeof word);
    return word;
  }
  bool test(unsigned bit) const { return (lane(bit / kLaneBits) >> (bit % kLaneBits) & 1) != 0; }

  Bitboard operator&(const Bitboard& other) const {
    return generate([&](int i) { return vectors_[i] & other.vectors_[i]; });
  }
  Bitboard operator|(const Bitboard& other) const {
    return generate([&](int i) { return vectors_[i] | other.vectors_[i]; });
  }
  Bitboard operator^(const Bitboard& other) const {
    return generate([&](int i) { return vectors_[i] ^ other.vectors_[i]; });
  }
  Bitboard operator~() const {
    return generate([&](int i) { return ~vectors_[i]; });
  }
  // Carries and shifts stay within a lane.
  Bitboard operator+(const Bitboard& other) const {
    return generate([&](int i) { return vectors_[i] + other.vectors_[i]; });
  }
  Bitboard operator<<(int steps) const {
    return generate([&](int i) { return vectors_[i] << steps; });
  }
  Bitboard operator>>(int steps) const {
    return generate([&](int i) { return vectors_[i] >> steps; });
  }
  Bitboard& operator&=(const Bitboard& other) { return *this = *this & other; }
  Bitboard& operator|=(const Bitboard& other) { return *this = *this | other; }
  Bitboard& operator^=(const Bitboard& other) { return *this = *this ^ other; }
  bool operator==(const Bitboard& other) const { return !(*this ^ other).any(); }

  // Itself or nothing, without a branch.
  Bitboard only_if(bool condition) const {
    const std::uint64_t mask = -static_cast<std::uint64_t>(condition);
    return generate([&](int i) { return vectors_[i] & mask; });
  }

  bool any() const {
#if defined(__AVX512BW__)
    return _mm512_test_epi64_mask(native(0), native(0)) != 0;
#elif defined(__AVX2__)
    const __m256i both = _mm256_or_si256(native(0), native(1));
    return _mm256_testz_si256(both, both) == 0;
#else
    const Vector all = vectors_[0] | vectors_[1] | vectors_[2] | vectors_[3];
    return (all[0] | all[1]) != 0;
#endif
  }

  // The number of bits in each lane, one lane to a byte.
  std::uint64_t lane_counts() const {
#if defined(__AVX512BW__) && defined(__AVX512VPOPCNTDQ__)
    return _mm_cvtsi128_si64(_mm512_cvtepi64_epi8(_mm512_popcnt_epi64(native(0))));
#elif defined(__AVX512BW__)
    // The packages are built for x86-64-v4, which lacks this instruction, though most such processors have
    // it.
    if (__builtin_cpu_supports("avx512vpopcntdq")) {
      __m512i counts;
      asm volatile("vpopcntq %1, %0" : "=v"(counts) : "v"(native(0)));
      return _mm_cvtsi128_si64(_mm512_cvtepi64_epi8(counts));
    }
    const __m512i table = _mm512_broadcast_i32x4(nibble_counts());
    const __m512i nibble = _mm512_set1_epi8(0x0f);
    const __m512i bytes =
        _mm512_add_epi8(_mm512_shuffle_epi8(table, native(0) & nibble),
                        _mm512_shuffle_epi8(table, _mm512_srli_epi64(native(0), 4) & nibble));
    return _mm_cvtsi128_si64(_mm512_cvtepi64_epi8(_mm512_sad_epu8(bytes, _mm512_setzero_si512())));
#else
    std::uint64_t counts = 0;
    for (int i = 0; i < kLaneCount; ++i)
      counts |= static_cast<std::uint64_t>(std::popcount(lane(i))) << 8 * i;
    return counts;
#endif
  }

  // Right for up to 255 bits, which covers every set of moves, flips or rows.
  int count() const {
#if defined(__AVX512BW__)
    return static_cast<int>(lane_counts() * kEveryByte >> 56);
#else
    int total = 0;
    for (int i = 0; i < kLaneCount; ++i) total += std::popcount(lane(i));
    return total;
#endif
  }

 private:
  using Vector = std::uint64_t __attribute__((vector_size(kVectorBytes)));
  static constexpr int kLanesPerVector = kVectorBytes / 8;
  static constexpr int kVectors = kLaneCount / kLanesPerVector;

  template <typename Make>
  static Bitboard generate(Make make) {
    Bitboard result;
    for (int i = 0; i < kVectors; ++i) result.vectors_[i] = make(i);
    return result;
  }

#if defined(__AVX512BW__)
  __m512i native(int i) const { return reinterpret_cast<__m512i>(vectors_[i]); }
  static __m128i nibble_counts() { return _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4); }
#elif defined(__AVX2__)
  __m256i native(int i) const { return reinterpret_cast<__m256i>(vectors_[i]); }
#endif

  Vector vectors_[kVectors]{};
};

// As std::countr_zero, but in a type that indexes an array without being widened first.
inline std::size_t lowest_bit(std::uint64_t word) {
#if defined(__AVX2__) && defined(__BMI__)
  return _tzcnt_u64(word);
#else
  return std::countr_zero(word);
#endif
}

// The place of the set bit that has `rank` set bits below it.
inline int select_bit(std::uint64_t word, unsigned rank) {
// pdep is microcoded, and far slower than the loop, on AMD before Zen 3.
#if defined(__AVX2__) && defined(__BMI2__) && !defined(__znver1__) && !defined(__znver2__) && \
    !defined(__bdver4__)
  return std::countr_zero(_pdep_u64(std::uint64_t{1} << rank, word));
#else
  for (; rank > 0; --rank) word &= word - 1;
  return std::countr_zero(word);
#endif
}

}  // namespace ringside
