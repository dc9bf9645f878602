// The networks of releases up to 0.2, in plain code. They sum a row of weights for each window's pattern, for
// eight facts and for the crossing of the lines through each point, and they have no policy.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/eval/situation.h"
#include "engine/eval/value.h"

namespace ringside::earlier {

// Each has all that those before it have.
enum class Architecture : std::uint8_t { kWindows, kCrossings, kRisk };

inline constexpr int kWidth = 32;
inline constexpr int kSecondWidth = 16;
// What stands for 1.0, as powers of two.
inline constexpr int kWeightBits = 10;
inline constexpr int kActivationBits = 12;

// The inputs, in order. Windows that the symmetries map onto each other form an orbit, and share their rows.
inline constexpr int kPatterns = 3125;
inline constexpr int kOrbits = 13;
inline constexpr int kMobilitySteps = 48;
inline constexpr int kFlipSteps = 24;
inline constexpr int kFirstMobility = kOrbits * kPatterns;
inline constexpr int kFirstFlips = kFirstMobility + 2 * kMobilitySteps;
inline constexpr int kFirstSupply = kFirstFlips + 4 * kFlipSteps;
inline constexpr int kFirstThreat = kFirstSupply + kSupplyInputs;
inline constexpr int kFirstCrossing = kFirstThreat + kThreatInputs * kStageCount;
// A crossing's number has these digits, the highest first: an own marker, another or an empty point; on how
// many axes it is open, the waiter acts on it, and the mover does; and four of how full its windows are.
inline constexpr int kAxisCounts = kAxisCount + 1;
inline constexpr int kFullnesses = 81;
inline constexpr int kCrossingInputs = 3 * kAxisCounts * kAxisCounts * kAxisCounts * kFullnesses;
inline constexpr int kInputCount = kFirstCrossing + kCrossingInputs;

struct Weights {
  using Row = std::array<std::int16_t, kWidth>;

  struct Stage {
    // By pair of first-layer units, then by unit of this layer, then by member of the pair.
    std::array<std::array<std::int16_t, 2 * kSecondWidth>, kWidth / 2> weights;
    std::array<std::int32_t, kSecondWidth> biases;
    std::array<std::int32_t, kSecondWidth> output_weights;
  };

  // What the architecture lacks is zero.
  std::vector<Row> rows = std::vector<Row>(kInputCount);
  std::array<Stage, kStageCount> stages{};
  // For an output that no search reads now. They are kept so that the file keeps its checksum.
  std::array<char, kStageCount*(sizeof(Row) + sizeof(std::int32_t))> risks{};
  Architecture architecture = Architecture::kWindows;
};

// By their first bytes.
bool is_network(std::string_view bytes);
bool is_checkpoint(std::string_view bytes);

// The network that a checkpoint's parameters stand for.
Result<Weights> weights_of_checkpoint(std::string_view bytes);

class Network {
 public:
  // Of a network or of a checkpoint.
  static Result<Network> from_bytes(std::string_view bytes);
  std::string to_bytes() const;

  // The game must not be over, and no removal due.
  Appraisal appraise(const Position& position) const;

 private:
  explicit Network(Weights weights) : weights_(std::move(weights)) {}

  Weights weights_;
};

}  // namespace ringside::earlier
