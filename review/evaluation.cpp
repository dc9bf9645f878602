#include "review/evaluation.h"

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

std::tuple<double, int, std::ptrdiff_t> appeal_of(const Evaluation& evaluation) {
  if (evaluation.verdict == Proven::kWin) return {evaluation.value, 1, -std::ssize(evaluation.line)};
  if (evaluation.verdict == Proven::kLoss) return {evaluation.value, -1, std::ssize(evaluation.line)};
  return {evaluation.value, 0, 0};
}

}  // namespace

double to_review_precision(double value) {
  constexpr double kScale = 10'000;
  return std::round(value * kScale) / kScale;
}

Evaluation evaluation_of_finished(const Position& last) {
  if (last.outcome() == Outcome::kDraw) return {0.5, Proven::kDraw, {}};
  if (last.outcome() == win_for(last.actor())) return {1, Proven::kWin, {}};
  return {0, Proven::kLoss, {}};
}

Evaluation carried_back(const Position& before, std::span<const Action> actions, Evaluation later) {
  if (after_all(before, actions).actor() != before.actor()) {
    later.value = to_review_precision(1 - later.value);
    later.verdict = opposite(later.verdict);
  }
  later.line.insert(later.line.begin(), actions.begin(), actions.end());
  return later;
}

Evaluation better_of(Evaluation one, Evaluation other) {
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

std::vector<Action> transformed(std::span<const Action> line, Symmetry symmetry) {
  std::vector<Action> images;
  images.reserve(line.size());
  for (const Action action : line) images.push_back(transformed(action, symmetry));
  return images;
}

Game transformed(const Game& game, Symmetry symmetry) {
  Game image(transformed(game.start(), symmetry));
  for (const Action action : game.actions()) image.play(transformed(action, symmetry)).or_throw();
  return image;
}

}  // namespace ringside
