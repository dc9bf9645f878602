// Turning games into what the network learns from.
#pragma once

#include <optional>
#include <vector>

#include "engine/training/samples.h"

namespace ringside::training {

// The network is the same under all twelve symmetries of the board, so one example stands for twelve
// positions.
struct Example {
  Position position;
  std::optional<float> target;  // the expected result for the side that acts
  Action best;                  // the search's, for the policy; none if there was no search
};

// A position's target is its own value, mixed with `lookahead` of the next position's target, and so on to
// the game's result. Positions that the search settles by making a row have none, nor have those with a
// removal due. Refuses a game that breaks the rules.
Status add_examples(const SampleGame& game, float lookahead, std::vector<Example>& examples);

}  // namespace ringside::training
