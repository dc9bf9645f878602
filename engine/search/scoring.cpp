#include "engine/search/scoring.h"

#include <algorithm>
#include <cmath>

namespace ringside {
namespace {

// These constants are fitted to the results of matches; docs/strength.md has the method.
// The network learns from quick games with random actions, where a lead is less safe than in a real one.
double sharpness_of(const Position& position, std::uint64_t nodes) {
  constexpr double kAtThousandNodes = 1.25;
  constexpr double kPerTenfold = 0.63;
  constexpr double kInBlitz = 0.85;
  // The fitted line levels off in the quickest games, and is trusted to four times the nodes of the slowest.
  constexpr double kFewestNodes = 500;
  constexpr double kMostNodes = 50'000;
  const double tenfolds = std::log10(std::clamp(static_cast<double>(nodes), kFewestNodes, kMostNodes) / 1000);
  return (kAtThousandNodes + kPerTenfold * tenfolds) *
         (position.rules().variant == Variant::kBlitz ? kInBlitz : 1);
}

// 100 centipoints are odds of 3 to 1.
constexpr double kLogitsPerCentipoint = 1.0986122886681098 / 100;

// The chance of a draw in a level position. It grows as the markers run out.
double draw_peak(const Position& position) {
  const int left = position.markers_left();
  return (position.rules().variant == Variant::kBlitz ? 0 : 0.025) + 0.45 * std::exp(-left / 10.0);
}

WinDrawLoss chances_of(const Position& position, double logit) {
  const double expected = 1 / (1 + std::exp(-logit));
  const double draw =
      std::min(draw_peak(position) * 4 * expected * (1 - expected), 2 * std::min(expected, 1 - expected));
  const int wins = static_cast<int>(std::lround(1000 * (expected - draw / 2)));
  const int losses = std::min(1000 - wins, static_cast<int>(std::lround(1000 * (1 - expected - draw / 2))));
  return {wins, 1000 - wins - losses, losses};
}

double logit_of(const Position& root, Value value, std::uint64_t nodes) {
  return sharpness_of(root, nodes) * value / kValuePerLogit;
}

}  // namespace

double Score::expected_result() const {
  if (mate) return *mate > 0 ? 1 : 0;
  return 1 / (1 + std::pow(3.0, -centipoints / 100.0));
}

Score score_of(const Position& root, Value value, std::uint64_t nodes) {
  Score score{.centipoints =
                  static_cast<int>(std::lround(logit_of(root, value, nodes) / kLogitsPerCentipoint))};
  if (is_proven(value)) score.mate = value > 0 ? actions_to_end(value) : -actions_to_end(value);
  return score;
}

Line scored_line(const Position& root, Value value, std::uint64_t nodes) {
  return {.value = value,
          .score = score_of(root, value, nodes),
          .chances = chances_of(root, logit_of(root, value, nodes))};
}

Line drawn_line() { return {.chances = {.draw = 1000}}; }

Value value_of(const Proof& proof) {
  if (proof.verdict == Proven::kDraw) return 0;
  return proof.verdict == Proven::kWin ? win_in(proof.distance) : loss_in(proof.distance);
}

}  // namespace ringside
