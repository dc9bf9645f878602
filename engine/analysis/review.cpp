#include "engine/analysis/review.h"

#include <algorithm>
#include <cmath>

#include "engine/analysis/judge.h"

namespace ringside {
namespace {

// Each loss of this size halves a turn's accuracy.
constexpr double kAccuracyHalfLoss = 0.10;

// A distant win may only have slipped past the search's horizon, so giving one up also has to cost something.
Mark mark_for(double loss, const Verdict& best, const Verdict& played) {
  if (best.is_won && !played.is_won && (best.is_over || loss >= kInaccuracyLoss)) return Mark::kMissedWin;
  if (loss >= kBlunderLoss) return Mark::kBlunder;
  if (loss >= kMistakeLoss) return Mark::kMistake;
  return loss >= kInaccuracyLoss ? Mark::kInaccuracy : Mark::kNone;
}

// An unfinished turn is judged by its best completion.
TurnReview review_turn(const Turn& turn, Judge& judge) {
  const std::vector<Action> proposed = judge.complete_turn(turn.before, {});
  const std::vector<Action> played = judge.complete_turn(turn.before, turn.actions);
  const Verdict of_proposed = judge.weigh(turn.before, proposed);
  const Verdict of_played = proposed == played ? of_proposed : judge.weigh(turn.before, played);

  // The player may have found more than the engine did. Of two wins, the one that ends the game is better.
  const bool played_is_best = std::pair(of_played.value, of_played.is_won && of_played.is_over) >=
                              std::pair(of_proposed.value, of_proposed.is_won && of_proposed.is_over);
  const Verdict& of_best = played_is_best ? of_played : of_proposed;
  TurnReview review{.played = turn,
                    .best = played_is_best ? played : proposed,
                    .line = of_best.line,
                    .best_value = of_best.value,
                    .played_value = of_played.value};
  review.mark = mark_for(review.loss(), of_best, of_played);
  return review;
}

std::optional<double> accuracy_of(const std::vector<TurnReview>& turns, Side side) {
  double total = 0;
  int count = 0;
  for (const TurnReview& turn : turns) {
    if (turn.played.side() != side) continue;
    total += 100 * std::exp2(-turn.loss() / kAccuracyHalfLoss);
    ++count;
  }
  return count == 0 ? std::nullopt : std::optional(total / count);
}

}  // namespace

std::string_view to_string(Mark mark) {
  switch (mark) {
    case Mark::kInaccuracy: return "inaccuracy";
    case Mark::kMistake: return "mistake";
    case Mark::kBlunder: return "blunder";
    case Mark::kMissedWin: return "missed-win";
    case Mark::kNone: break;
  }
  return "none";
}

Result<Review> review_game(const Game& game, const ReviewSettings& settings) try {
  const std::vector<Turn> turns = turns_of(game);
  Judge judge(settings.nodes, settings.stop);
  Review review;
  for (const Turn& turn : turns) {
    review.turns.push_back(review_turn(turn, judge));
    if (settings.on_progress) settings.on_progress(review.turns.size(), turns.size());
  }
  for (const Side side : kSides) review.accuracy[side] = accuracy_of(review.turns, side);
  return review;
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

}  // namespace ringside
