// The two ways to steer a tree search. Each judges leaves, prepares children, and ranks them for a visit.
#pragma once

#include <cmath>
#include <span>

#include "engine/eval/evaluator.h"
#include "engine/rules/playout.h"
#include "engine/search/mcts/tree.h"
#include "engine/search/tuning.h"
#include "engine/search/volatility.h"

namespace ringside::mcts {

// Plain UCT: upper confidence bounds, and uniformly random playouts.
class RandomGuide {
 public:
  // A leaf is judged for this many visits at a time, and gets children when it is reached again.
  static constexpr std::uint64_t kVisitsInStep = 3;
  static constexpr std::uint64_t kVisitsBeforeExpansion = 1;
  // A child gets several visits at a time, one more for each so many that it has had. That saves walks, and
  // it keeps threads from fighting over the counters near the root.
  static constexpr std::uint64_t kVisitsPerExtraVisit = 32;
  // How many of the first children are in order of their urgency while untried.
  static constexpr int kOrdered = 0;

  explicit RandomGuide(const Network& /*unused*/) {}
  void begin(std::uint64_t seed, const Tuning& /*unused*/) { random_ = Random(seed); }

  // The rewards of these visits, for the position's actor.
  std::uint64_t judge(const Position& position, std::uint64_t visits) {
    const Outcomes outcomes = random_playouts(position, visits, random_);
    return outcomes[win_for(position.actor())] * kWinReward + outcomes[Outcome::kDraw] * kWinReward / 2;
  }

  // Shuffles the children, so that the untried ones are taken in a random order.
  std::uint64_t prepare(const Position& position, std::span<const Action> actions, std::span<Node> children,
                        std::uint64_t visits) {
    for (std::size_t index = 0; index < children.size(); ++index) children[index].reset(actions[index]);
    random_.shuffle(children, [](Node& one, Node& other) { std::swap(one.action, other.action); });
    return judge(position, visits);
  }

  static float exploration(std::uint64_t parent_visits) {
    return kExploration * std::sqrt(std::log(static_cast<float>(parent_visits + 1)));
  }
  static float urgency(const Node& /*child*/, float visits, float results, float exploration) {
    return visits == 0 ? kUntried : (results + exploration * std::sqrt(visits)) / visits;
  }
  static std::optional<double> doubt(const Position& /*root*/, const Tuning& /*unused*/) { return {}; }

 private:
  static constexpr float kExploration = 0.7F;

  Random random_{0};
};

// PUCT. The network gives a new node its value, and the policy a guess at each child's.
class NetworkGuide {
 public:
  static constexpr std::uint64_t kVisitsInStep = 1;
  static constexpr std::uint64_t kVisitsBeforeExpansion = 0;
  static constexpr std::uint64_t kVisitsPerExtraVisit = 8;
  static constexpr int kOrdered = 6;

  explicit NetworkGuide(const Network& network) : evaluator_(network) {}
  void begin(std::uint64_t /*unused*/, const Tuning& tuning) { tuning_ = tuning; }

  std::uint64_t judge(const Position& position, std::uint64_t /*one*/);
  std::uint64_t prepare(const Position& position, std::span<const Action> actions, std::span<Node> children,
                        std::uint64_t /*one*/);

  float exploration(std::uint64_t parent_visits) const {
    return static_cast<float>(tuning_.exploration_percent) / 100 *
           std::sqrt(static_cast<float>(parent_visits + 1));
  }
  // The first guess counts as half a visit.
  static float urgency(const Node& child, float visits, float results, float exploration) {
    const float guess = static_cast<float>(child.first_guess) / kWinReward;
    return (results + guess / 2) / (visits + 0.5F) + exploration * child.prior / (visits + 1);
  }
  // Visits follow the priors for a long time, so the most visited action is often not the best.
  static std::optional<double> doubt(const Position& root, const Tuning& tuning) {
    return tuning.doubt_percent / 100.0 * Volatility(root).ratio();
  }

 private:
  using Guesses = std::array<Value, kMaxActions + simd::kInts>;

  Value value_after(const Position& position, Action action, int ply);
  Guesses guess_values(const Position& position, std::span<const Action> actions);

  Evaluator evaluator_;
  Tuning tuning_;
};

}  // namespace ringside::mcts
