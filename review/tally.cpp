#include "review/tally.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ringside {
namespace {

// Each loss of this size halves a turn's accuracy.
constexpr double kAccuracyHalfLoss = 0.10;

constexpr int kMiddlegameMarkers = 15;
constexpr int kEndgameMarkersLeft = 10;
constexpr int kEndgameScore = 2;

}  // namespace

GamePhase game_phase_of(const Position& position) {
  if (position.phase() == Phase::kPlace) return GamePhase::kPlacement;
  const int score = std::max(position.score(Side::kWhite), position.score(Side::kBlack));
  if (score >= kEndgameScore || position.markers_left() <= kEndgameMarkersLeft) return GamePhase::kEndgame;
  return score > 0 || position.marker_count() >= kMiddlegameMarkers ? GamePhase::kMiddlegame
                                                                    : GamePhase::kOpening;
}

double accuracy_of(const TurnReview& turn) {
  return to_review_precision(100 * std::exp2(-turn.loss() / kAccuracyHalfLoss));
}

TurnTally::TurnTally(const Review& review, Side side) {
  if (review.grades) grades_ = (*review.grades)[side];
  for (const TurnReview& turn : review.turns) {
    if (turn.turn.side() == side) add(turn);
  }
}

void TurnTally::add(const TurnReview& turn) {
  if (turn.is_book) return;
  ++turns_;
  total_accuracy_ += accuracy_of(turn);
  ++marks_[static_cast<std::size_t>(turn.mark)];
}

void TurnTally::add(const TurnTally& other) {
  turns_ += other.turns_;
  total_accuracy_ += other.total_accuracy_;
  for (std::size_t mark = 0; mark < marks_.size(); ++mark) marks_[mark] += other.marks_[mark];
  for (std::size_t grade = 0; grade < grades_.size(); ++grade) grades_[grade] += other.grades_[grade];
}

std::optional<double> TurnTally::accuracy() const {
  if (turns_ == 0) return std::nullopt;
  return to_review_precision(total_accuracy_ / turns_);
}

bool is_worse(const TurnReview& one, const TurnReview& other) {
  return std::pair(one.mark != Mark::kNone, one.loss()) > std::pair(other.mark != Mark::kNone, other.loss());
}

std::vector<std::size_t> worst_turns(const Review& review) {
  std::vector<std::size_t> indices;
  for (std::size_t index = 0; index < review.turns.size(); ++index) {
    if (review.turns[index].loss() > 0) indices.push_back(index);
  }
  std::ranges::stable_sort(indices, [&](std::size_t one, std::size_t other) {
    return is_worse(review.turns[one], review.turns[other]);
  });
  return indices;
}

}  // namespace ringside
