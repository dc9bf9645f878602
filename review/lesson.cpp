#include "review/lesson.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "platform/text.h"
#include "records/turn_notation.h"
#include "review/text.h"

namespace ringside {
namespace {

// As a book's turn it gets only the search of the position after it, and no other turn is looked for.
TurnReview review_alone(const Turn& turn, ReviewSettings settings, bool as_book) {
  Game game(turn.before);
  for (const Action action : turn.actions) game.play(action).or_throw();
  settings.nodes *= kDeepestEffort;
  settings.is_even = true;
  return review_game(game, settings, as_book ? turn.actions.size() : 0).or_throw().turns.at(0);
}

Evaluation worth_of(const Turn& turn, const ReviewSettings& settings) {
  return review_alone(turn, settings, true).played;
}

TurnReview judge_against(const Evaluation& best, const Turn& turn, const ReviewSettings& settings) {
  Evaluation played = worth_of(turn, settings);
  if (best.value == 1 && played.verdict == Proven::kUnknown) {
    if (const std::optional<Evaluation> win = find_kept_win(turn, settings))
      played = carried_back(turn.before, turn.actions, *win);
  }
  return judge_turn(turn, better_of(played, best), played, settings);
}

bool reach_one_position(const Position& before, std::span<const Action> one, std::span<const Action> other) {
  return after_all(before, one) == after_all(before, other);
}

}  // namespace

std::vector<GameTurn> lesson_turns(const std::vector<ReviewedGame>& games, std::string_view player) {
  std::vector<GameTurn> turns = marked_turns(games, player);
  std::erase_if(turns, [](const GameTurn& turn) { return turn.review().mark < Mark::kBlunder; });
  return turns;
}

Result<TurnReview> prepare_lesson(const Turn& played, std::span<const Action> suggested,
                                  const ReviewSettings& settings) try {
  const Turn first{played.before, {suggested.begin(), suggested.end()}};
  const TurnReview second_look = review_alone(first, settings, false);
  Evaluation best = second_look.played;
  if (const Turn rival{played.before, second_look.best_turn()}; rival.actions != first.actions)
    best = better_of(best, worth_of(rival, settings));
  return judge_against(best, played, settings);
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

Result<TurnReview> judge_attempt(const TurnReview& lesson, std::span<const Action> tried,
                                 const ReviewSettings& settings) try {
  const Turn turn{lesson.turn.before, {tried.begin(), tried.end()}};
  if (reach_one_position(turn.before, tried, lesson.turn.actions)) return lesson;
  if (reach_one_position(turn.before, tried, lesson.best_turn())) {
    Evaluation same = lesson.best;
    std::ranges::copy(tried, same.line.begin());
    return judge_turn(turn, same, same, settings);
  }
  return judge_against(lesson.best, turn, settings);
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

std::string lesson_introduction(const TurnReview& lesson) {
  const std::string played = to_long_form(lesson.turn);
  if (is_good(lesson)) return fmt::format("A deeper search finds little wrong with {}.", played);
  return std::string(trim(fmt::format("{} was a {}: it costs {:.0f}%. {}", played, label_of(lesson.mark),
                                      100 * lesson.loss(), explanation_of(lesson))));
}

std::string lesson_hint(const TurnReview& lesson, std::span<const Action> so_far) {
  const std::vector<Action> best = lesson.best_turn();
  const auto [next, rest] = std::ranges::mismatch(best, so_far);
  if (rest != so_far.end() || next == best.end()) return "The best turn starts differently.";
  const auto fork = std::ranges::mismatch(best, lesson.turn.actions).in1;
  const bool is_at_fork = fork != best.end() && fork >= next;
  const Action action = is_at_fork ? *fork : *next;
  switch (action.kind()) {
    case ActionKind::kMove: return fmt::format("Move the ring on {}.", to_string(action.from()));
    case ActionKind::kPlace: return fmt::format("Look at column {}.", to_string(action.point()).front());
    case ActionKind::kPass: return "Pass.";
    case ActionKind::kRemoveRow:
      return is_at_fork ? "Remove another row than in the game."
                        : fmt::format("Remove the row {}.", to_string(action).substr(1));
    default:
      return is_at_fork ? "Remove another ring than in the game."
                        : fmt::format("Remove the ring on {}.", to_string(action.point()));
  }
}

std::string lesson_verdict(const TurnReview& lesson, const TurnReview& attempt) {
  if (is_good(attempt))
    return attempt.best_turn() == attempt.turn.actions ? "That is the best turn." : "That is a good turn.";
  if (attempt.turn.actions == lesson.turn.actions) return "That is what was played in the game.";

  const std::string cost = attempt.mark == Mark::kMissedWin
                               ? "That lets a win go."
                               : fmt::format("That costs {:.0f}%.", 100 * attempt.loss());
  const std::vector<std::string> line = line_of(attempt, attempt.played);
  std::string why = explanation_of(attempt);
  if (why.empty() && line.size() > 1)
    why = fmt::format("{} answers {}.", side_name(opponent(attempt.turn.side())), line[1]);
  return std::string(trim(cost + ' ' + why));
}

std::string lesson_answer(const TurnReview& turn) {
  const std::string continuation = continuation_of(turn, turn.best);
  const std::string proof = proof_text(turn, turn.best);
  return fmt::format("The best is {}{}.{}", to_long_form(turn.best_turn()),
                     continuation.empty() ? "" : ", and then " + continuation,
                     proof.empty() ? "" : ' ' + proof + '.');
}

}  // namespace ringside
