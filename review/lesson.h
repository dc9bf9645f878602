// Learning from one's mistakes: the position before a blunder, to be played again. A lesson is a second,
// deeper review of that turn, in which every turn is worth what one search finds in the position after it:
// the blunder, the review's best turn, and whatever the player tries.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "review/habits.h"
#include "review/review.h"

namespace ringside {

// The player's blunders and missed wins, in the order of play. With no name, both sides'.
std::vector<GameTurn> lesson_turns(const std::vector<ReviewedGame>& games, std::string_view player);

// `suggested` is the whole turn that the game's review, made with `settings`, found best. The lesson's own
// best turn may be another.
Result<TurnReview> prepare_lesson(const Turn& played, std::span<const Action> suggested,
                                  const ReviewSettings& settings);

// A lesson whose own turn is good has nothing to teach.
inline bool is_good(const TurnReview& turn) { return turn.mark < Mark::kMistake; }

// The review of another whole turn, by the lesson's standard. If it beats the lesson's best, it is its own.
Result<TurnReview> judge_attempt(const TurnReview& lesson, std::span<const Action> tried,
                                 const ReviewSettings& settings);

// What a player is told. Only the last gives the best turn away.
std::string lesson_introduction(const TurnReview& lesson);
// `so_far` is the start of a turn, which the player has already played.
std::string lesson_hint(const TurnReview& lesson, std::span<const Action> so_far = {});
std::string lesson_verdict(const TurnReview& lesson, const TurnReview& attempt);
std::string lesson_answer(const TurnReview& turn);

}  // namespace ringside
