// Ratings for many players at once.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "match/statistics/elo.h"

namespace ringside {

struct Encounter {
  std::size_t first = 0;
  std::size_t second = 0;
  Pentanomial pairs{};  // for the first
  double weight = 1;    // what each pair is worth as evidence: less than 1 if games repeat
  // Then `pairs` counts single games by their score, and the first player had White in each.
  bool is_unpaired = false;
};

// The Bradley-Terry ratings, in Elo, under a prior so wide that it matters only after a clean sweep.
// docs/statistics.md has the method. Time grows with the cube of the players, and memory with the square.
class RatingFit {
 public:
  // There is an entry for each player: its Elo, if that is fixed. If none is, the ratings have a mean of
  // zero. The encounters must outlive the fit.
  RatingFit(std::vector<std::optional<double>> anchors, std::span<const Encounter> encounters);

  Interval rating(std::size_t player) const;
  // The chance that `player` is the stronger.
  double superiority(std::size_t player, std::size_t other) const;
  // In Elo. Only unpaired games tell of it.
  Interval white_advantage() const;

 private:
  using Vector = std::vector<double>;

  class Profile;

  bool is_fixed(std::size_t unknown) const { return unknown < anchors_.size() && anchors_[unknown]; }
  // Gives the slope of the log posterior, and leaves its curvature in `factor_`.
  Vector differentiate();
  // One step of Newton's method. Gives the largest change.
  double improve();
  double measure_dispersion() const;
  // Of the unknown, plus the others each times its entry in `sum`.
  Interval interval_of(std::size_t unknown, Vector sum) const;

  std::span<const Encounter> encounters_;
  std::vector<std::optional<double>> anchors_;
  bool is_anchored_;
  Vector unknowns_;             // in logits: each player's rating, and then White's advantage
  std::vector<Vector> factor_;  // the upper triangle of the Cholesky factor of the curvature
  double dispersion_ = 1;
};

// Each player's rating, with a mean of zero.
std::vector<Interval> fit_ratings(std::size_t player_count, std::span<const Encounter> encounters);

}  // namespace ringside
