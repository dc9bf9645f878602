#include "match/statistics/repeats.h"

#include <algorithm>

#include "engine/support/random.h"

namespace ringside {

void RepeatWeight::add(std::uint64_t opening, std::array<std::uint64_t, 2> games, int half_points) {
  for (std::uint64_t& game : games) {
    game = Random::scramble(game + opening);
    copies_squared_ += static_cast<double>(2 * copies_[game]++ + 1);
  }
  different_pairs_.insert(games[0] + games[1]);
  results_squared_ += half_points * half_points;

  Sum& sum = openings_[opening];
  const auto pairs = static_cast<double>(sum.pairs);
  const auto points = static_cast<double>(sum.half_points);
  pairs_squared_ += 2 * pairs + 1;
  pairs_by_points_ += points + (pairs + 1) * half_points;
  points_squared_ += (2 * points + half_points) * half_points;
  for (Sum* each : {&sum, &all_}) {
    ++each->pairs;
    each->half_points += static_cast<std::uint64_t>(half_points);
  }
}

// The design effect: the score's variance with each opening as a cluster, over that of independent pairs.
double RepeatWeight::clustering() const {
  const auto points = static_cast<double>(all_.half_points);
  const double mean = points / static_cast<double>(all_.pairs);
  const double of_pairs = results_squared_ - mean * points;
  if (of_pairs <= 0) return 0;
  const double of_openings = points_squared_ - 2 * mean * pairs_by_points_ + mean * mean * pairs_squared_;
  // A few openings tell their variance only roughly. This widens an interval about as Student's t does.
  const auto count = static_cast<double>(openings_.size());
  return of_openings / of_pairs * count / std::max(count - 3, 0.5);
}

// Whole pairs that repeat set the least design effect, and games that repeat the greatest. Between those, the
// results tell an engine that never varies from one that fails in the same way by chance.
double RepeatWeight::weight() const {
  if (repeated_games() == 0) return 1;
  const auto pairs = static_cast<double>(all_.pairs);
  const double least = pairs / static_cast<double>(different_pairs_.size());
  const double greatest = copies_squared_ / (2 * pairs);
  return 1 / std::max(least, std::min(clustering(), greatest));
}

}  // namespace ringside
