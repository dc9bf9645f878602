#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bindings/cpp/inner.h"
#include "engine/rules/movegen.h"
#include "engine/rules/position_string.h"
#include "engine/search/mcts/stepped_search.h"

namespace ringside::api {
namespace {

constexpr std::uint64_t kMostSimulations = 10'000'000;
constexpr int kMostLeavesPerGame = 1024;
// What a network's rounding may add to a sure result.
constexpr float kValueTolerance = 1e-3F;

void check_range(double value, const char* what, double least, double most) {
  if (value >= least && value <= most) return;
  throw Error(fmt::format("{} must be from {} to {}, not {}", what, least, most, value));
}

Action draw_action(const mcts::SteppedResult& found, double temperature, Random& random) {
  Action chosen = found.line.front();
  if (temperature == 0) return chosen;
  double highest = -HUGE_VAL;
  for (const auto& [action, visits] : found.visits) {
    if (visits == 0) continue;
    // The largest value after Gumbel noise is a draw from the softmax.
    const double appeal =
        std::log(static_cast<double>(visits)) - temperature * std::log(-std::log(random.fraction()));
    if (appeal <= highest) continue;
    highest = appeal;
    chosen = action;
  }
  return chosen;
}

}  // namespace

struct TreeSearch::State {
  struct Leaf {
    // The priors are left as they are: clearing them would cost more than filling them.
    Leaf(mcts::SteppedSearch& owner, const ringside::Position& found)
        : game(&owner), position(&found), actions(legal_actions(found)) {}

    mcts::SteppedSearch* game;
    const ringside::Position* position;
    ActionList actions;
    std::array<float, kMaxActions> priors;
  };

  TreeSettings settings;
  std::vector<std::unique_ptr<mcts::SteppedSearch>> games;
  std::vector<Leaf> leaves;
};

TreeSearch::TreeSearch(const TreeSettings& settings) : state_(std::make_unique<State>(State{settings})) {
  check_range(settings.exploration, "exploration", 0, 1000);
  check_range(settings.noise, "noise", 0, 1);
  check_range(settings.noise_alpha, "noise_alpha", 0.001, 1000);
  check_range(settings.leaves_per_game, "leaves_per_game", 1, kMostLeavesPerGame);
}

TreeSearch::~TreeSearch() = default;

std::size_t TreeSearch::size() const { return state_->games.size(); }

void TreeSearch::begin(const std::vector<Position>& positions, std::uint64_t simulations) {
  check_range(static_cast<double>(simulations), "simulations", 1, kMostSimulations);
  auto& [settings, games, leaves] = *state_;
  leaves.clear();
  const mcts::SteppedSettings rules{static_cast<float>(settings.exploration),
                                    static_cast<float>(settings.noise),
                                    static_cast<float>(settings.noise_alpha)};
  while (size() < positions.size()) games.push_back(std::make_unique<mcts::SteppedSearch>(rules));
  games.resize(positions.size());
  Random random = next_random(settings.seed);
  for (std::size_t game = 0; game < size(); ++game)
    games[game]->begin(inner(positions[game]), simulations, random.next());
}

std::size_t TreeSearch::find_leaves() {
  if (!state_->leaves.empty()) return state_->leaves.size();
  try {
    for (const auto& game : state_->games) {
      for (const mcts::SteppedSearch::Leaf& leaf : game->find_leaves(state_->settings.leaves_per_game))
        state_->leaves.emplace_back(*game, leaf.position);
    }
  } catch (const std::bad_alloc&) {
    state_->leaves.clear();
    throw;
  }
  return state_->leaves.size();
}

void TreeSearch::observe(std::uint8_t* observations, bool* masks) const {
  std::size_t entry = 0;
  for (const State::Leaf& leaf : state_->leaves) encode(*leaf.position, observations, masks, entry++);
}

void TreeSearch::judge(const float* values, const float* priors) {
  // All are checked first, so that a refusal changes nothing.
  for (std::size_t entry = 0; entry < state_->leaves.size(); ++entry) {
    State::Leaf& leaf = state_->leaves[entry];
    const auto refusal = [&](const std::string& what, float number, const char* wanted) {
      return Error(fmt::format("{} in row {} is {}, and must be {}; the position is {}", what, entry,
                               std::isnan(number) ? "NaN" : fmt::format("{}", number), wanted,
                               to_string(*leaf.position)));
    };
    if (!(values[entry] >= -kValueTolerance && values[entry] <= 1 + kValueTolerance))
      throw refusal("the value", values[entry], "an expected result from 0 to 1");
    for (int index = 0; index < leaf.actions.size(); ++index) {
      const float prior = priors[entry * kActionCount + index_of_action(leaf.actions[index])];
      if (!std::isfinite(prior) || prior < 0)
        throw refusal("the prior of " + to_string(leaf.actions[index]), prior, "a probability, not a logit");
      leaf.priors[index] = prior;
    }
  }
  for (const State::Leaf& leaf : state_->leaves) {
    leaf.game->judge_next_leaf(std::clamp(*values++, 0.0F, 1.0F), {leaf.actions.begin(), leaf.actions.end()},
                               std::span(leaf.priors).first(leaf.actions.size()));
  }
  state_->leaves.clear();
}

std::vector<TreeResult> TreeSearch::results(const double* temperatures, std::int64_t* visits) {
  for (std::size_t game = 0; temperatures != nullptr && game < size(); ++game)
    check_range(temperatures[game], "a temperature", 0, 1000);
  if (visits != nullptr) std::fill_n(visits, size() * kActionCount, 0);
  state_->leaves.clear();
  Random random = next_random(state_->settings.seed);
  std::vector<TreeResult> results(size());
  for (std::size_t game = 0; game < size(); ++game) {
    const mcts::SteppedResult found = state_->games[game]->result();
    TreeResult& result = results[game];
    result.expected_result = found.expected_result;
    if (found.line.empty()) continue;
    result.action =
        index_of_action(draw_action(found, temperatures != nullptr ? temperatures[game] : 0, random));
    result.line = tokens_of(found.line);
    if (const Value proof = found.proof.value_or(0); proof != 0)
      result.mate = proof > 0 ? actions_to_end(proof) : -actions_to_end(proof);
    if (visits == nullptr) continue;
    for (const auto& [action, count] : found.visits)
      visits[game * kActionCount + index_of_action(action)] = static_cast<std::int64_t>(count);
  }
  return results;
}

}  // namespace ringside::api
