// The network's quantised weights, and their file.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/eval/crossings.h"
#include "platform/large_buffer.h"

namespace ringside {

// Each has all that those before it have: the windows and the facts, then the crossings, then an output for
// Risk.
enum class Architecture : std::uint8_t { kWindowsAlone, kCrossings, kRisk };

inline constexpr int kInputCount = kFirstCrossing + kCrossingInputs;
static_assert(kInputCount <= UINT16_MAX);

// The inputs' rows are summed into kWidth units, which are clipped to [0, 1] and squared. Each stage then has
// kSecondWidth units, clipped to [0, 1] but for the first, which is linear. Their weighted sum is the logit.
inline constexpr int kWidth = 32;
inline constexpr int kSecondWidth = 16;
inline constexpr int kLinearUnitLimit = 16;

// What stands for 1.0, as powers of two.
inline constexpr int kWeightBits = 10;
inline constexpr int kActivationBits = 12;

struct Weights {
  using Row = std::array<std::int16_t, kWidth>;

  struct alignas(64) Stage {
    // By pair of first-layer units, then by unit of this layer, then by member of the pair.
    std::array<std::array<std::int16_t, 2 * kSecondWidth>, kWidth / 2> weights;
    std::array<std::int32_t, kSecondWidth> biases;
    std::array<std::int32_t, kSecondWidth> output_weights;
  };

  // For each stage, one linear unit on the first layer.
  struct Risks {
    std::array<Row, kStageCount> weights;
    std::array<std::int32_t, kStageCount> biases;
  };

  alignas(64) std::array<Row, kInputCount> rows;
  std::array<Stage, kStageCount> stages;
  Risks risks;
};

class Network {
 public:
  static constexpr std::size_t kMaxFileSize = std::size_t{8} << 20;

  // All zeros, in the latest architecture.
  static Result<Network> blank();
  static Result<Network> embedded();
  // These refuse a damaged or foreign file.
  static Result<Network> from_bytes(std::string_view bytes);
  static Result<Network> from_file(const std::string& path);

  std::string to_bytes() const;

  Architecture architecture() const { return architecture_; }
  // What the architecture lacks is zero.
  const Weights& weights() const { return *reinterpret_cast<const Weights*>(memory_.bytes().data()); }
  Weights& weights() { return *reinterpret_cast<Weights*>(memory_.bytes().data()); }

 private:
  explicit Network(LargeBuffer memory) : memory_(std::move(memory)) {}

  LargeBuffer memory_;
  Architecture architecture_ = Architecture::kRisk;
};

}  // namespace ringside
