// A game judged turn by turn.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/rules/game.h"
#include "review/evaluation.h"
#include "review/grades.h"
#include "review/reason.h"

namespace ringside {

enum class Mark : std::uint8_t { kNone, kInaccuracy, kMistake, kBlunder, kMissedWin };

// The evaluations are for the side whose turn it is. Their lines start before the turn, and hold whole turns.
struct TurnReview {
  Turn turn;
  Evaluation best;
  Evaluation played;  // never worth more than the best
  double noise = 0;   // a smaller loss may be only the searches' error, and gets no mark
  Mark mark = Mark::kNone;
  Why why;               // only ever for a mistake or worse
  bool is_book = false;  // then it was not judged, and is its own best turn

  std::vector<Action> best_turn() const { return turns_of(turn.before, best.line).front().actions; }
  double loss() const { return to_review_precision(best.value - played.value); }
  // White's expected result once the turn is played.
  double white_chances() const {
    return turn.side() == Side::kWhite ? played.value : to_review_precision(1 - played.value);
  }
};

struct Review {
  std::string engine;  // see engine_of(); empty if a stored review does not say
  std::vector<TurnReview> turns;
  // For a bare position: see best_turns().
  std::vector<TurnReview> candidates;
  std::optional<PerSide<Grades>> grades;  // if the settings asked for them
};

// The least that a turn has to lose to get each mark.
inline constexpr double kInaccuracyLoss = 0.05;
inline constexpr double kMistakeLoss = 0.10;
inline constexpr double kBlunderLoss = 0.20;

inline constexpr std::uint64_t kDefaultReviewNodes = 30'000;

// The most units that one search gets.
inline constexpr std::uint64_t kDeepestEffort = 8;

// Raised whenever the same game, network and settings come to give another review, so that none is reused.
inline constexpr int kReviewMethod = 5;

struct ReviewSettings {
  // The unit of effort. An action takes nearly three on average, and one whose mark is in doubt up to ten.
  std::uint64_t nodes = kDefaultReviewNodes;
  // One unit for every action that is not plainly decided, whatever the doubt.
  bool is_even = false;
  // Also grade the moves, from which the players' levels are estimated.
  bool is_graded = false;
  std::string network;  // a path; empty for the built-in one
  int threads = 1;      // the caller's is one of them
  // Called on the caller's thread, with a share that grows from 0 to 1.
  std::function<void(double share_done)> on_progress;
  // A request to stop, from any thread, makes the review end promptly with an error.
  std::stop_token stop;
};

// All that decides a review, beside the game: "Ringside 1.2.3 method 4 network 5d736e584e00d4f9 nodes 30000".
// Only reviews that agree in this may be compared.
Result<std::string> engine_of(const ReviewSettings& settings);

// A book chose the first `book_actions`, and the turns that they belong to are not judged. The review is the
// same every time, on any number of threads, and for every image of the game under the board's symmetries.
Result<Review> review_game(const Game& game, const ReviewSettings& settings = {},
                           std::size_t book_actions = 0);

// The few best turns of a position, from the best on, each reviewed as if it had been played. No two start
// with the same choice. None in a finished game.
Result<std::vector<TurnReview>> best_turns(const Position& position, const ReviewSettings& settings = {});

// Gives the turn its mark and its reason. Both lines start before the turn.
TurnReview judge_turn(const Turn& turn, const Evaluation& best, const Evaluation& played,
                      const ReviewSettings& settings);

// No turn is said to miss a win until the solver has failed to show that it wins too. The proof is for the
// position that the turn reaches. Throws std::runtime_error if a stop is requested.
std::optional<Evaluation> find_kept_win(const Turn& turn, const ReviewSettings& settings);

}  // namespace ringside
