// The scale that evaluations and searches share.
#pragma once

#include <algorithm>
#include <cmath>

#include "engine/rules/position.h"

namespace ringside {

// For the side that acts: the logit of its expected result in self-play, in steps of 1 / kValuePerLogit.
// Beyond kProven, a proven result: kWonGame less the number of actions to the end, or the negative of that.
using Value = int;

inline constexpr Value kValuePerLogit = 256;
inline constexpr Value kMaxEvaluation = 8000;
inline constexpr Value kWonGame = 32000;
inline constexpr Value kProven = kWonGame - 1000;
inline constexpr Value kInfinite = kWonGame + 1;

// What a network says about a position, for the side that acts.
struct Appraisal {
  Value value = 0;
  bool threatened = false;  // the opponent may have a move that makes a row
};

constexpr Value bounded(Value value) { return std::clamp(value, -kMaxEvaluation, kMaxEvaluation); }
constexpr Value win_in(int actions) { return kWonGame - actions; }
constexpr Value loss_in(int actions) { return actions - kWonGame; }
constexpr bool is_proven(Value value) { return value >= kProven || value <= -kProven; }
constexpr int actions_to_end(Value proven) { return kWonGame - (proven < 0 ? -proven : proven); }

inline float expected_result(Value value) {
  return 1 / (1 + std::exp(static_cast<float>(-value) / kValuePerLogit));
}

// The inverse of expected_result().
inline Value value_of_expected(double expected) {
  constexpr double kNearest = 1e-6;
  const double inside = std::fmin(std::fmax(expected, kNearest), 1 - kNearest);
  return static_cast<Value>(std::lround(kValuePerLogit * std::log(inside / (1 - inside))));
}

// Of a finished game, `ply` actions from where the search began.
inline Value final_value(const Position& position, int ply) {
  const Outcome outcome = position.outcome();
  if (outcome == Outcome::kDraw) return 0;
  return outcome == win_for(position.actor()) ? win_in(ply) : loss_in(ply);
}

}  // namespace ringside
