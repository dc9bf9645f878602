#include "review/forecast.h"

#include <cmath>
#include <iterator>
#include <tuple>
#include <utility>

namespace ringside {
namespace {

Proven opposite(Proven verdict) {
  if (verdict == Proven::kWin) return Proven::kLoss;
  return verdict == Proven::kLoss ? Proven::kWin : verdict;
}

std::tuple<double, int, std::ptrdiff_t> appeal_of(const Forecast& forecast) {
  if (forecast.verdict == Proven::kWin) return {forecast.value, 1, -std::ssize(forecast.line)};
  if (forecast.verdict == Proven::kLoss) return {forecast.value, -1, std::ssize(forecast.line)};
  return {forecast.value, 0, 0};
}

}  // namespace

double to_review_precision(double value) {
  constexpr double kScale = 10'000;
  return std::round(value * kScale) / kScale;
}

Forecast forecast_of_finished(const Position& last) {
  if (last.outcome() == Outcome::kDraw) return {0.5, Proven::kDraw, {}};
  if (last.outcome() == win_for(last.actor())) return {1, Proven::kWin, {}};
  return {0, Proven::kLoss, {}};
}

Forecast carried_back(const Position& before, std::span<const Action> actions, Forecast later) {
  if (after_all(before, actions).actor() != before.actor()) {
    later.value = to_review_precision(1 - later.value);
    later.verdict = opposite(later.verdict);
  }
  later.line.insert(later.line.begin(), actions.begin(), actions.end());
  return later;
}

Forecast better_of(Forecast one, Forecast other) {
  if (appeal_of(other) > appeal_of(one)) std::swap(one, other);
  if (one.verdict != Proven::kWin && other.verdict == Proven::kUnknown) one.verdict = Proven::kUnknown;
  return one;
}

Position after_all(Position position, std::span<const Action> actions) {
  for (const Action action : actions) position.play(action);
  return position;
}

std::vector<Turn> turns_of(const Position& start, std::span<const Action> line) {
  Game game(start);
  for (const Action action : line) game.play(action).or_throw();
  return turns_of(game);
}

}  // namespace ringside
