// Turning games into what the network learns from.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "engine/eval/crossings.h"
#include "engine/training/samples.h"

namespace ringside::training {

// The inputs are the same under all twelve symmetries of the board, so one example stands for twelve
// positions.
struct Example {
  // What the risk is learned from.
  struct Search {
    float logit;  // of the search's value for this position alone
    float volatility;
  };

  // Only a contrived position has more.
  static constexpr int kMostInputs = 220;

  // Without the empty windows, whose rows are zero.
  std::span<const std::uint16_t> inputs() const { return {storage.data(), input_count}; }

  std::array<std::uint16_t, kMostInputs> storage;
  std::uint16_t input_count;
  std::uint16_t stage;
  float target;  // the expected result for the side that acts
  std::optional<Search> search;
};

// Nothing if it has too many inputs.
std::optional<Example> example_of(const Position& position, float target);

// A position's target is its own value, mixed with `lookahead` of the next position's target, and so on to
// the game's result. Positions that the search settles by making a row are left out, as are those with a
// removal due. Refuses a game that breaks the rules.
Status add_examples(const SampleGame& game, float lookahead, std::vector<Example>& examples);

}  // namespace ringside::training
