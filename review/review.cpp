#include "review/review.h"

#include <algorithm>
#include <stdexcept>

#include "review/inquiry.h"
#include "review/orientation.h"

namespace ringside {
namespace {

// Of a line that proves nothing.
constexpr std::size_t kMostTurnsInLine = 12;

// A search may stop partway through the last turn of its line, and the game's own play may go on for long.
Forecast trimmed(const Position& start, Forecast forecast) {
  if (forecast.verdict != Proven::kUnknown) return forecast;
  std::vector<Turn> turns = turns_of(start, forecast.line);
  const Position last = after_all(start, forecast.line);
  if (turns.size() > 1 && !last.is_over() && last.actor() == turns.back().side()) turns.pop_back();
  turns.resize(std::min(turns.size(), kMostTurnsInLine));
  forecast.line.clear();
  for (const Turn& turn : turns)
    forecast.line.insert(forecast.line.end(), turn.actions.begin(), turn.actions.end());
  return forecast;
}

// A distant win may only have slipped past the search's horizon, so giving one up also has to cost something.
Mark mark_of(const TurnReview& review) {
  const double loss = review.loss();
  if (review.best.value == 1 && review.played.value < 1 &&
      (loss >= kInaccuracyLoss || after_all(review.turn.before, review.best_turn()).is_over())) {
    return Mark::kMissedWin;
  }
  if (loss >= kBlunderLoss) return Mark::kBlunder;
  if (loss >= kMistakeLoss) return Mark::kMistake;
  return loss >= kInaccuracyLoss ? Mark::kInaccuracy : Mark::kNone;
}

// An unfinished turn is judged by its best completion, with which `after` starts.
TurnReview judge_turn(const Turn& turn, const Forecast& before, const Forecast& after) {
  TurnReview review{.turn = turn,
                    .best = trimmed(turn.before, before),
                    .played = trimmed(turn.before, carried_back(turn.before, turn.actions, after))};
  const std::vector<Action> best = review.best_turn();
  const std::vector<Action> played = turns_of(turn.before, review.played.line).front().actions;
  // Two rows can be removed in either order, with either ring.
  if (best != played && after_all(turn.before, best) == after_all(turn.before, played)) {
    std::ranges::copy(played, review.best.line.begin());
    review.played = review.best;
  }
  review.mark = mark_of(review);
  if (review.mark >= Mark::kMistake) review.reason = reason_against(turn.before, played, best);
  return review;
}

Review review_as_it_lies(const Game& game, const ReviewSettings& settings, std::size_t book_actions) {
  const std::vector<Turn> turns = turns_of(game);
  if (turns.empty()) return {};
  std::size_t book_end = 0;
  for (auto turn = turns.begin(); turn != turns.end() && book_end < book_actions; ++turn)
    book_end += turn->actions.size();

  std::vector<ReviewStep> steps = steps_of(game, book_end);
  search_steps(steps, settings);
  const std::vector<Forecast> best = back_up(steps);

  Review review;
  std::size_t first = 0;
  for (const Turn& turn : turns) {
    TurnReview& judged =
        review.turns.emplace_back(judge_turn(turn, best[first], best[first + turn.actions.size()]));
    judged.is_book = first < book_end;
    // A book's other choices were not looked at.
    if (judged.is_book) judged.best.verdict = Proven::kUnknown;
    first += turn.actions.size();
  }
  return review;
}

}  // namespace

Result<Review> review_game(const Game& game, const ReviewSettings& settings, std::size_t book_actions) try {
  const Symmetry symmetry = standard_symmetry(game);
  Review review = review_as_it_lies(transformed(game, symmetry), settings, book_actions);
  const std::vector<Turn> turns = turns_of(game);
  for (std::size_t index = 0; index < turns.size(); ++index) {
    TurnReview& turn = review.turns[index];
    turn.turn = turns[index];
    for (Forecast* forecast : {&turn.best, &turn.played})
      forecast->line = transformed(forecast->line, inverse_of(symmetry));
  }
  return review;
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

}  // namespace ringside
