// The network's quantised weights, and their file. docs/architecture.md describes the layers.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "engine/eval/lines.h"
#include "engine/eval/situation.h"
#include "platform/large_buffer.h"

namespace ringside {

// A point has this many channels: the first half for the board's sums, and the second for jumps, of which the
// mover has half and the waiter half. The policy reads them all.
inline constexpr int kChannels = 32;
inline constexpr int kHalf = kChannels / 2;
// The sums of squares over the board and over the jumps, and the jumps' maxima.
inline constexpr int kPooled = 3 * kHalf;
inline constexpr int kHidden = 32;

// A channel is a byte, in which 128 stands for 1.0. These are its limits at each layer.
inline constexpr int kLowestOfLine = -43;
inline constexpr int kHighestOfPoint = 255 + kAxisCount * kLowestOfLine;
inline constexpr int kHighestOfJump = 181;
inline constexpr int kHighestOfAction = 127;

// What stands for 1.0, as powers of two.
inline constexpr int kChannelBits = 7;
inline constexpr int kLineBits = 12;
inline constexpr int kPooledBits = 8;
inline constexpr int kPooledWeightBits = 11;
inline constexpr int kHiddenBits = 10;
inline constexpr int kOutputWeightBits = 10;
inline constexpr int kPolicyWeightBits = 3;

// In a vector of bytes, a channel of the first half and its fellow of the second stand side by side.
using Channels = std::array<std::uint8_t, kChannels>;
constexpr int byte_of(int channel) { return channel % kHalf * 2 + channel / kHalf; }

struct Weights {
  using Units = std::array<std::int32_t, kHidden>;

  struct alignas(64) Stage {
    // By pair of pooled numbers, then by hidden unit, then by member of the pair.
    std::array<std::array<std::int16_t, 2 * kHidden>, kPooled / 2> hidden;
    std::array<Units, kThreatInputs> threats;
    Units value;
    Channels policy;  // signed
    Channels unused;
  };

  // A point's row for its place also holds the rounding, and the offset that makes a line's bytes unsigned.
  alignas(64) std::array<std::array<std::int16_t, kChannels>, LineInputs::kCount> lines;
  // For the mover's jumps, and then for the waiter's.
  std::array<std::array<std::array<std::int16_t, kHalf>, Footprint::kMoveKinds>, 2> jumps;
  std::array<Channels, Footprint::kKinds> actions;  // with 128 added
  std::array<Units, kSupplyInputs> supplies;
  std::array<Stage, kStageCount> stages;
};

namespace earlier {
class Network;
}

class Network {
 public:
  static constexpr std::size_t kMaxFileSize = std::size_t{32} << 20;

  // All zeros.
  static Result<Network> blank();
  static Result<Network> embedded();
  // These refuse a damaged or foreign file. They also take an earlier release's network or checkpoint.
  static Result<Network> from_bytes(std::string_view bytes);
  static Result<Network> from_file(const std::string& path);

  std::string to_bytes() const;

  const Weights& weights() const { return *reinterpret_cast<const Weights*>(memory_.bytes().data()); }
  Weights& weights() { return *reinterpret_cast<Weights*>(memory_.bytes().data()); }
  // If there is one, it gives the values, and the weights are zero.
  const earlier::Network* earlier() const { return earlier_.get(); }

 private:
  explicit Network(LargeBuffer memory) : memory_(std::move(memory)) {}

  LargeBuffer memory_;
  std::shared_ptr<const earlier::Network> earlier_;
};

}  // namespace ringside
