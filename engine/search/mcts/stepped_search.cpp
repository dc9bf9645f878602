#include "engine/search/mcts/stepped_search.h"

#include <cmath>
#include <numeric>
#include <random>

namespace ringside::mcts {
namespace {

constexpr std::size_t kFirstTreeBytes = std::size_t{16} << 10;

// AlphaZero's rule. An action that has not been tried is taken to be worth its position's value.
struct PlainPuct {
  static constexpr int kOrdered = 0;

  static float urgency(const Node& child, float visits, float results, float exploration) {
    const float mean = visits == 0 ? static_cast<float>(child.first_guess) / kWinReward : results / visits;
    return mean + exploration * child.prior / (visits + 1);
  }
};

// Of the untried actions, only the one with the highest prior can be chosen. So they are put in order one at
// a time, as they are reached, and a walk looks at no more than the tried ones and the next.
void bring_likeliest_first(std::span<Node> untried) {
  const auto likeliest = std::ranges::max_element(untried, {}, &Node::prior);
  if (likeliest == untried.end()) return;
  std::swap(untried.front().action, likeliest->action);
  std::swap(untried.front().prior, likeliest->prior);
}

Node& select_in_order(std::span<Node> children, float exploration) {
  const auto is_untried = [](const Node& child) { return child.visits.load(std::memory_order_relaxed) == 0; };
  const auto tried = static_cast<std::size_t>(std::ranges::find_if(children, is_untried) - children.begin());
  Node& chosen = select_child<PlainPuct>(children.first(std::min(tried + 1, children.size())), exploration);
  // A leaf that was forgotten leaves a gap, after which the order is already known.
  if (is_untried(chosen) && std::ranges::all_of(children.subspan(tried + 1), is_untried))
    bring_likeliest_first(children.subspan(tried + 1));
  return chosen;
}

// Its pages cost nothing until they are used.
std::unique_ptr<std::byte[]> untouched_bytes(std::size_t size) {
  return std::unique_ptr<std::byte[]>(new std::byte[size]);  // NOLINT(modernize-make-unique)
}

}  // namespace

SteppedSearch::SteppedSearch(const SteppedSettings& settings)
    : settings_(settings),
      memory_size_(kFirstTreeBytes),
      memory_(untouched_bytes(memory_size_)),
      tree_({memory_.get(), memory_size_}) {}

void SteppedSearch::begin(const Position& position, std::uint64_t simulations, std::uint64_t seed) {
  forget_leaves();
  const std::span<Node> children = tree_.children_of(tree_.root());
  for (std::size_t index = 0; index < clean_priors_.size(); ++index)
    children[index].prior = clean_priors_[index];
  clean_priors_.clear();

  if (tree_.move_root(position)) tree_.compact();
  position_ = position;
  seed_ = seed;
  simulations_left_ = position.is_over() ? 0 : simulations;
  add_noise();
}

std::span<const SteppedSearch::Leaf> SteppedSearch::find_leaves(std::size_t most) {
  if (judged_ == found_) {
    found_ = judged_ = 0;
    most = static_cast<std::size_t>(std::min<std::uint64_t>(most, simulations_left_));
    while (!tree_.has_room_for(most)) grow();
    if (leaves_.size() < most) leaves_.resize(most);
    while (found_ < most && simulations_left_ > 0 && !tree_.root().is_proven()) {
      if (!walk_to_leaf(leaves_[found_])) break;
    }
  }
  return std::span(leaves_).subspan(judged_, found_ - judged_);
}

// One simulation, which is complete at once if it ends in a known result. False, with nothing changed, if it
// ends in a leaf that is waiting.
bool SteppedSearch::walk_to_leaf(Leaf& leaf) {
  Node* node = &tree_.root();
  leaf.position = position_;
  leaf.path.assign({{node, position_.actor()}});
  for (auto children = tree_.children_of(*node); !children.empty() && !node->is_proven();
       children = tree_.children_of(*node)) {
    const auto visits = static_cast<float>(node->visits.load(std::memory_order_relaxed));
    const float exploration = settings_.exploration * std::sqrt(visits);
    // Noise upsets the order at the root.
    node = node == &tree_.root() ? &select_child<PlainPuct>(children, exploration)
                                 : &select_in_order(children, exploration);
    leaf.path.emplace_back(node, leaf.position.actor());
    leaf.position.play(node->action);
  }
  const auto is_same = [node](const Leaf& other) { return other.path.back().first == node; };
  if (std::ranges::any_of(std::span(leaves_).first(found_), is_same)) return false;

  // Until its reward comes, the visit looks like a loss, which sends the next walk elsewhere.
  for (const auto& step : leaf.path) step.first->visits.fetch_add(1, std::memory_order_relaxed);
  // The root's own value is no simulation.
  if (leaf.path.size() > 1) --simulations_left_;
  if (!node->is_proven() && !leaf.position.is_over()) {
    ++found_;
    return true;
  }

  const Value sign = leaf.path.back().second == leaf.position.actor() ? 1 : -1;
  if (!node->is_proven()) node->proof = static_cast<std::int16_t>(sign * final_value(leaf.position, 0));
  back_up(leaf, reward_of(sign * node->proof));
  for (std::size_t depth = leaf.path.size() - 1; depth > 0; --depth) {
    const auto [parent, chooser] = leaf.path[depth - 1];
    const std::optional<Value> proof = proof_among(tree_.children_of(*parent));
    if (!proof) break;
    parent->proof = static_cast<std::int16_t>(chooser == leaf.path[depth].second ? *proof : -*proof);
  }
  return true;
}

void SteppedSearch::judge_next_leaf(float value, std::span<const Action> actions,
                                    std::span<const float> priors) {
  const Leaf& leaf = leaves_[judged_++];
  Node& node = *leaf.path.back().first;
  const auto reward = static_cast<std::uint16_t>(std::lround(value * kWinReward));
  const double total = std::accumulate(priors.begin(), priors.end(), 0.0);
  const double scale = total > 0 ? 1 / total : 0;
  const std::span<Node> children = tree_.reserve_children(node, static_cast<int>(actions.size()));
  for (std::size_t index = 0; index < children.size(); ++index) {
    Node& child = children[index];
    child.reset(actions[index]);
    child.first_guess = reward;
    child.prior =
        total > 0 ? static_cast<float>(priors[index] * scale) : 1 / static_cast<float>(priors.size());
  }
  bring_likeliest_first(children);
  tree_.publish_children(node, children);
  back_up(leaf, reward);
  if (&node == &tree_.root()) add_noise();
}

void SteppedSearch::back_up(const Leaf& leaf, std::uint64_t for_actor) {
  for (const auto& [node, chooser] : leaf.path) {
    node->reward.fetch_add(chooser == leaf.position.actor() ? for_actor : kWinReward - for_actor,
                           std::memory_order_relaxed);
  }
}

void SteppedSearch::forget_leaves() {
  for (; found_ > judged_; --found_) {
    const Leaf& leaf = leaves_[found_ - 1];
    for (const auto& step : leaf.path) step.first->visits.fetch_sub(1, std::memory_order_relaxed);
    if (leaf.path.size() > 1) ++simulations_left_;
  }
}

void SteppedSearch::add_noise() {
  if (settings_.noise == 0) return;
  const std::span<Node> children = tree_.children_of(tree_.root());
  std::mt19937_64 bits(seed_);
  std::gamma_distribution<double> gamma(settings_.noise_alpha);
  std::vector<double> draws(children.size());
  // A draw with a small alpha can round to zero.
  for (double& draw : draws) draw = std::max(gamma(bits), 1e-300);
  const double total = std::accumulate(draws.begin(), draws.end(), 0.0);
  for (std::size_t index = 0; index < children.size(); ++index) {
    float& prior = children[index].prior;
    clean_priors_.push_back(prior);
    prior = std::lerp(prior, static_cast<float>(draws[index] / total), settings_.noise);
  }
}

void SteppedSearch::grow() {
  std::unique_ptr<std::byte[]> larger = untouched_bytes(2 * memory_size_);
  memory_size_ *= 2;
  tree_.move_to({larger.get(), memory_size_});
  memory_ = std::move(larger);
}

SteppedResult SteppedSearch::result() {
  forget_leaves();
  if (position_.is_over()) {
    return {.expected_result = static_cast<double>(reward_of(final_value(position_, 0))) / kWinReward};
  }
  const std::span<const Node> children = tree_.children_of(tree_.root());
  if (children.empty()) return {.expected_result = 0.5};
  std::vector<Standing> standings = best_first(children);
  const Standing best = standings.front();
  SteppedResult result{.line = tree_.line_from(*best.node), .proof = proof_among(children)};

  // A proof ends the search early.
  std::uint64_t total = result.proof ? simulations_left_ : 0;
  for (const Standing& each : standings) total += each.visits;
  std::erase_if(standings, [&](const Standing& each) {
    return result.proof ? each.proof != best.proof : each.proof < 0;
  });
  double kept = 0;
  double results = 0;
  for (const Standing& each : standings) {
    kept += static_cast<double>(each.visits);
    results += static_cast<double>(each.visits) * each.mean;
  }
  result.expected_result = result.proof ? static_cast<double>(reward_of(*result.proof)) / kWinReward
                           : kept > 0   ? results / kept
                                        : best.mean;

  const double scale = static_cast<double>(total) / std::max(kept, 1.0);
  for (const Standing& each : standings) {
    const auto share = static_cast<std::uint64_t>(static_cast<double>(each.visits) * scale);
    result.visits.emplace_back(each.node->action, share);
    total -= share;
  }
  result.visits.front().second += total;
  return result;
}

}  // namespace ringside::mcts
