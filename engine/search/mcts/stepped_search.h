// PUCT for a network that the engine does not have. The search stops at its leaves and is told their values
// later, so that the leaves of many games can be judged in one batch.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/search/mcts/tree.h"

namespace ringside::mcts {

struct SteppedSettings {
  float exploration = 0;
  float noise = 0;  // the share of the root's priors that is Dirichlet noise
  float noise_alpha = 0;
};

struct SteppedResult {
  // Visits to an action that is proven worse than another count for the others.
  std::vector<std::pair<Action, std::uint64_t>> visits;  // best first
  std::vector<Action> line;
  double expected_result = 0;
  std::optional<Value> proof;
};

// One game's tree, which grows as it needs to.
class SteppedSearch {
 public:
  struct Leaf {
    Position position;
    // From the root down: each node, and the side that chose it.
    std::vector<std::pair<Node*, Side>> path;
  };

  explicit SteppedSearch(const SteppedSettings& settings);

  // Keeps what is known of `position`. Leaves that were never judged are forgotten.
  void begin(const Position& position, std::uint64_t simulations, std::uint64_t seed);
  // Finds up to `most` different leaves, unless some are still waiting. None means that the search is over.
  std::span<const Leaf> find_leaves(std::size_t most);
  // For each of the leaves, in order: the expected result for its actor, and a weight for each of its
  // actions.
  void judge_next_leaf(float value, std::span<const Action> actions, std::span<const float> priors);
  // At any time. Leaves that are waiting are forgotten.
  SteppedResult result();

 private:
  bool walk_to_leaf(Leaf& leaf);
  void back_up(const Leaf& leaf, std::uint64_t for_actor);
  void forget_leaves();
  void add_noise();
  void grow();

  SteppedSettings settings_;
  std::size_t memory_size_;
  std::unique_ptr<std::byte[]> memory_;
  Tree tree_;
  Position position_;
  std::uint64_t seed_ = 0;
  std::uint64_t simulations_left_ = 0;
  std::vector<float> clean_priors_;  // of the root's children, while they have noise
  // Those from judged_ up to found_ are waiting. The others are kept for their memory.
  std::vector<Leaf> leaves_;
  std::size_t found_ = 0;
  std::size_t judged_ = 0;
};

}  // namespace ringside::mcts
