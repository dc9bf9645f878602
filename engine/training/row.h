// Thirty-two floats, in the processor's own vectors. Every weight lives in such a row, so that one optimiser
// serves them all.
#pragma once

#include <array>
#include <bit>

#include "engine/eval/network.h"
#include "engine/eval/simd.h"

namespace ringside::training {

static_assert(kHidden == kChannels);

class alignas(64) Row {
 public:
  using Part = float __attribute__((vector_size(kVectorBytes)));

  static Row all(float value) {
    return generate([value](int) { return Part{} + value; });
  }
  // A row of what `make` gives for the parts of `rows`.
  template <typename Make, typename... Rows>
  static Row map(Make make, const Rows&... rows) {
    return generate([&](int i) { return make(rows.parts_[i]...); });
  }

  float& operator[](int index) { return reinterpret_cast<float*>(parts_.data())[index]; }
  float operator[](int index) const { return reinterpret_cast<const float*>(parts_.data())[index]; }

  Row operator+(const Row& other) const {
    return generate([&](int i) { return parts_[i] + other.parts_[i]; });
  }
  Row operator*(const Row& other) const {
    return generate([&](int i) { return parts_[i] * other.parts_[i]; });
  }
  Row operator*(float factor) const {
    return generate([&](int i) { return parts_[i] * factor; });
  }
  Row& operator+=(const Row& other) { return *this = *this + other; }

  Row clamped(float low, float high) const {
    return generate([&](int i) { return simd::clamp(parts_[i], Part{} + low, Part{} + high); });
  }
  // Zero where `level` is not strictly between the limits: the slope of clamped().
  Row where_inside(const Row& level, float low, float high) const {
    return generate([&](int i) {
      return level.parts_[i] > low ? (level.parts_[i] < high ? parts_[i] : Part{}) : Part{};
    });
  }

  float total() const {
    using Four = float __attribute__((vector_size(16)));
    Part parts = parts_[0];
    for (int i = 1; i < kParts; ++i) parts += parts_[i];
    Four sum{};
    for (const Four four : std::bit_cast<std::array<Four, sizeof(Part) / sizeof(Four)>>(parts)) sum += four;
    return (sum[0] + sum[2]) + (sum[1] + sum[3]);
  }

 private:
  static constexpr int kParts = kChannels * sizeof(float) / sizeof(Part);

  template <typename Make>
  static Row generate(Make make) {
    Row result;
    for (int i = 0; i < kParts; ++i) result.parts_[i] = make(i);
    return result;
  }

  std::array<Part, kParts> parts_;
};

}  // namespace ringside::training
