#include "review/lesson.h"

#include <fmt/format.h>

#include "platform/text.h"
#include "review/wording.h"

namespace ringside {
namespace {

// About what the most doubtful turn of a game gets.
constexpr std::uint64_t kRetryEffort = 8;

}  // namespace

Result<RetryOutcome> judge_retry(const Retry& retry, ReviewSettings settings) {
  const Position reached = after_all(retry.before, retry.tried);
  if (reached == after_all(retry.before, retry.best)) return RetryOutcome{true, "That is the best turn."};
  if (reached == after_all(retry.before, retry.blunder))
    return RetryOutcome{false, "That is what was played in the game."};

  Game game(retry.before);
  for (const Action action : retry.tried) {
    if (const Status played = game.play(action); !played) return played.error();
  }
  settings.nodes *= kRetryEffort;
  settings.is_even = true;
  const Result<Review> review = review_game(game, settings);
  if (!review) return review.error();
  const TurnReview& turn = review->turns.at(0);
  if (turn.mark < Mark::kMistake) return RetryOutcome{true, "That is a good turn."};

  const std::string cost = turn.mark == Mark::kMissedWin
                               ? "That lets a win go."
                               : fmt::format("That costs {:.0f}%.", 100 * turn.loss());
  const std::vector<std::string> line = line_of(turn, turn.played);
  std::string why = explanation_of(turn);
  if (why.empty() && line.size() > 1)
    why = fmt::format("{} answers {}.", side_name(opponent(turn.turn.side())), line[1]);
  return RetryOutcome{false, std::string(trim(cost + ' ' + why))};
}

}  // namespace ringside
