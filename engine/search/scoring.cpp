#include "engine/search/scoring.h"

#include <algorithm>

namespace ringside {
namespace {

// These constants are fitted to the results of matches; docs/strength.md has the method.
// The network learns from quick games with random actions, where a lead is less safe than in a real one.
constexpr double kSharpness = 2.45;
// 100 centipoints are odds of 3 to 1.
constexpr double kValuePerCentipoint = kValuePerLogit * 1.0986122886681098 / 100 / kSharpness;

// The chance of a draw in a level position. It grows as the markers run out.
double draw_peak(const Position& position) {
  const int left = position.markers_left();
  return (position.rules().variant == Variant::kBlitz ? 0 : 0.025) + 0.45 * std::exp(-left / 10.0);
}

WinDrawLoss chances_of(const Position& position, Value value) {
  const double expected = 1 / (1 + std::exp(-kSharpness * value / kValuePerLogit));
  const double draw =
      std::min(draw_peak(position) * 4 * expected * (1 - expected), 2 * std::min(expected, 1 - expected));
  const int wins = static_cast<int>(std::lround(1000 * (expected - draw / 2)));
  const int losses = std::min(1000 - wins, static_cast<int>(std::lround(1000 * (1 - expected - draw / 2))));
  return {wins, 1000 - wins - losses, losses};
}

}  // namespace

Line scored_line(const Position& root, Value value) {
  Line line;
  line.score.centipoints = static_cast<int>(std::lround(value / kValuePerCentipoint));
  if (is_proven(value)) line.score.mate = value > 0 ? actions_to_end(value) : -actions_to_end(value);
  line.chances = chances_of(root, std::clamp(value, -kMaxEvaluation, kMaxEvaluation));
  return line;
}

Line drawn_line() { return {.chances = {.draw = 1000}}; }

Value value_of(const Score& score) {
  if (score.mate) return *score.mate > 0 ? win_in(*score.mate) : loss_in(-*score.mate);
  return static_cast<Value>(std::lround(score.centipoints * kValuePerCentipoint));
}

}  // namespace ringside
