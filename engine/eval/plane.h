// One bit for each point on each axis: the forward half of a Bitboard, for facts that have no direction.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "engine/eval/simd.h"
#include "engine/rules/layout.h"

namespace ringside {

class Plane {
 public:
  static constexpr int kLanes = kLaneCount / 2;

  Plane() = default;
  explicit Plane(const Bitboard& slots) : Plane(slots, 0) {}

  // The slots that are set in either direction.
  static Plane folded(const Bitboard& slots) {
    const Plane backward(slots, 1);
    return Plane(slots) | generate([&](int i) { return simd::reverse_bits(backward.vectors_[i]); });
  }

  std::uint64_t lane(int index) const { return vectors_[index / kLanesPerVector][index % kLanesPerVector]; }
  void store(std::uint8_t* bytes) const { std::memcpy(bytes, vectors_, sizeof vectors_); }

  Plane operator&(const Plane& other) const {
    return generate([&](int i) { return vectors_[i] & other.vectors_[i]; });
  }
  Plane operator&(std::uint64_t in_each_lane) const {
    return generate([&](int i) { return vectors_[i] & in_each_lane; });
  }
  Plane operator|(const Plane& other) const {
    return generate([&](int i) { return vectors_[i] | other.vectors_[i]; });
  }
  Plane operator^(const Plane& other) const {
    return generate([&](int i) { return vectors_[i] ^ other.vectors_[i]; });
  }
  Plane operator~() const {
    return generate([&](int i) { return ~vectors_[i]; });
  }
  Plane operator<<(int steps) const {
    return generate([&](int i) { return vectors_[i] << steps; });
  }
  Plane operator>>(int steps) const {
    return generate([&](int i) { return vectors_[i] >> steps; });
  }

 private:
  static constexpr int kLanesPerVector = sizeof(simd::Words) / sizeof(std::uint64_t);
  static constexpr int kVectors = kLanes / kLanesPerVector;

  Plane(const Bitboard& slots, int half) {
    for (int i = 0; i < kVectors; ++i) {
      vectors_[i] = simd::load<simd::Words>(reinterpret_cast<const char*>(&slots) +
                                            (half * kVectors + i) * sizeof(simd::Words));
    }
  }

  template <typename Make>
  static Plane generate(Make make) {
    Plane result;
    for (int i = 0; i < kVectors; ++i) result.vectors_[i] = make(i);
    return result;
  }

  simd::Words vectors_[kVectors]{};
};

// Eight planes, turned so that each slot has a byte with a bit from each.
class SlotBytes {
 public:
  explicit SlotBytes(std::array<Plane, 8> planes) {
    exchange<4>(planes, 0x0f * kEveryByte);
    exchange<2>(planes, 0x33 * kEveryByte);
    exchange<1>(planes, 0x55 * kEveryByte);
    for (std::size_t index = 0; index < planes.size(); ++index)
      planes[index].store(&bytes_[index * sizeof(Plane)]);
  }

  // Where a slot's byte ends up. Putting the bytes in order would cost more than looking this up.
  static constexpr unsigned place_of(unsigned slot) { return slot % 8 * sizeof(Plane) + slot / 8; }
  std::uint8_t at(unsigned place) const { return bytes_[place]; }

 private:
  // One step of transposing, in every byte, the 8 by 8 bits that the planes hold there.
  template <int kDistance>
  static void exchange(std::array<Plane, 8>& planes, std::uint64_t low_bits) {
#pragma GCC unroll 4
    for (int pair = 0; pair < 4; ++pair) {
      const int low = pair / kDistance * 2 * kDistance + pair % kDistance;
      const Plane differences = ((planes[low] >> kDistance) ^ planes[low + kDistance]) & low_bits;
      planes[low + kDistance] = planes[low + kDistance] ^ differences;
      planes[low] = planes[low] ^ (differences << kDistance);
    }
  }

  alignas(64) std::array<std::uint8_t, kForwardSlots> bytes_;
};

}  // namespace ringside
