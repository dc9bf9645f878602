#include "review/doubt.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/search/volatility.h"
#include "review/review.h"

namespace ringside {
namespace {

// Once a loss is this far outside the marks' thresholds, its size no longer matters.
constexpr double kMarkMargin = 0.02;

// A coarse bell curve, with heavy tails.
struct Surprise {
  double deviations;
  double chance;
};
constexpr std::array<Surprise, 4> kSurprises = {{{-2, 0.1}, {-0.8, 0.4}, {0.8, 0.4}, {2, 0.1}}};

// The standard deviation of a search's error, in logits. It is fitted to how far searches of 15,000 to
// 240,000 nodes fell from ones of 1.8 million, and shrinks very slowly with the nodes.
double usual_error(const ReviewStep& step) {
  constexpr double kWhenCalm = 0.1;
  constexpr double kPerVolatility = 3.3;
  constexpr double kAtNodes = 60'000;
  constexpr double kPowerOfNodes = -0.13;
  return (kWhenCalm + kPerVolatility * Volatility(step.before).ratio()) *
         std::pow(static_cast<double>(step.nodes) / kAtNodes, kPowerOfNodes);
}

double shifted(double value, double logits) { return value / (value + (1 - value) * std::exp(-logits)); }

// back_up() without the lines, and with `value` in place of what the step at `changed` found. The last turn
// comes first.
std::vector<double> losses_if(const std::vector<ReviewStep>& steps, std::size_t changed, double value) {
  std::vector<double> losses;
  double best = 0;  // for the actor of the step in hand
  double played = 0;
  for (std::size_t index = steps.size(); index-- > 0;) {
    const ReviewStep& step = steps[index];
    if (step.best_other) best = std::max(best, index == changed ? value : step.best_other->value);
    if (!step.played) played = best;
    if (index > 0 && steps[index - 1].before.actor() == step.before.actor()) continue;
    losses.push_back(std::clamp(best - played, kInaccuracyLoss - kMarkMargin, kBlunderLoss + kMarkMargin));
    played = best = 1 - best;
  }
  return losses;
}

}  // namespace

std::vector<double> doubts_of(const std::vector<ReviewStep>& steps) {
  const std::vector<double> present = losses_if(steps, steps.size(), 0);
  std::vector<double> doubts(steps.size());
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const ReviewStep& step = steps[index];
    if (!step.is_open()) continue;
    for (const Surprise& surprise : kSurprises) {
      const double value = shifted(step.best_other.value().value, surprise.deviations * usual_error(step));
      const std::vector<double> losses = losses_if(steps, index, value);
      for (std::size_t turn = 0; turn < losses.size(); ++turn)
        doubts[index] += surprise.chance * std::pow(losses[turn] - present[turn], 2);
    }
  }
  return doubts;
}

}  // namespace ringside
