// Counting what reviews found. A book's turns never count.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "review/review.h"

namespace ringside {

enum class GamePhase : std::uint8_t { kPlacement, kOpening, kMiddlegame, kEndgame };
inline constexpr std::array<GamePhase, 4> kGamePhases = {GamePhase::kPlacement, GamePhase::kOpening,
                                                         GamePhase::kMiddlegame, GamePhase::kEndgame};
GamePhase game_phase_of(const Position& position);

// From 0 to 100.
double accuracy_of(const TurnReview& turn);

class TurnTally {
 public:
  TurnTally() = default;
  TurnTally(const Review& review, Side side);

  void add(const TurnReview& turn);
  void add(const TurnTally& other);

  int turns() const { return turns_; }
  int count(Mark mark) const { return marks_[static_cast<std::size_t>(mark)]; }
  const Grades& grades() const { return grades_; }
  // The mean over the turns; nothing if there are none.
  std::optional<double> accuracy() const;

 private:
  int turns_ = 0;
  double total_accuracy_ = 0;
  std::array<int, static_cast<std::size_t>(Mark::kMissedWin) + 1> marks_{};
  Grades grades_{};  // only whole reviews have them
};

// A marked turn is worse than one with no mark, and otherwise the loss decides.
bool is_worse(const TurnReview& one, const TurnReview& other);
// The indices of the turns that lost anything, from the worst on.
std::vector<std::size_t> worst_turns(const Review& review);

}  // namespace ringside
