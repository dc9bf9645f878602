#include "engine/search/scoring.h"

#include <algorithm>

namespace ringside {
namespace {

// 100 centipoints are odds of 3 to 1.
constexpr double kValuePerCentipoint = kValuePerLogit * 1.0986122886681098 / 100;

// The chance of a draw in a level position.
double draw_peak(const Position& position) {
  return position.rules().variant == Variant::kBlitz ? 0.01 : 0.1;
}

WinDrawLoss chances_of(const Position& position, Value value) {
  const double expected = expected_result(value);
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

Value value_of(const Score& score) {
  if (score.mate) return *score.mate > 0 ? win_in(*score.mate) : loss_in(-*score.mate);
  return static_cast<Value>(std::lround(score.centipoints * kValuePerCentipoint));
}

}  // namespace ringside
