// A game judged turn by turn.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/game.h"

namespace ringside {

enum class Mark : std::uint8_t { kNone, kInaccuracy, kMistake, kBlunder, kMissedWin };

// "none", "inaccuracy", "mistake", "blunder" or "missed-win"
std::string_view to_string(Mark mark);

// Values are expected results, from 0 to 1, for the side whose turn it is.
struct TurnReview {
  Turn played;
  std::vector<Action> best;  // a whole turn
  std::vector<Action> line;  // the play expected from `played.before`, starting with `best`
  double best_value = 0.5;
  double played_value = 0.5;  // never above best_value
  Mark mark = Mark::kNone;

  double loss() const { return best_value - played_value; }
  // White's expected result once the turn is played.
  double white_chances() const { return played.side() == Side::kWhite ? played_value : 1 - played_value; }
};

struct Review {
  std::vector<TurnReview> turns;
  PerSide<std::optional<double>> accuracy;  // from 0 to 100; nothing for a side that had no turn
};

// The least that a turn has to lose to get each mark.
inline constexpr double kInaccuracyLoss = 0.05;
inline constexpr double kMistakeLoss = 0.10;
inline constexpr double kBlunderLoss = 0.20;

inline constexpr std::uint64_t kDefaultReviewNodes = 60'000;

struct ReviewSettings {
  std::uint64_t nodes = kDefaultReviewNodes;  // for each search
  // Called on the caller's thread, after each turn.
  std::function<void(std::size_t turns_done, std::size_t turns)> on_progress;
  // A request to stop, from any thread, makes the review end promptly with an error.
  std::stop_token stop;
};

// Uses an engine of its own, and gives the same review every time.
Result<Review> review_game(const Game& game, const ReviewSettings& settings = {});

}  // namespace ringside
