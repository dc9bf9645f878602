#include "match/statistics/ratings.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ringside {
namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

constexpr PerPairResult kVirtualPairs = {0.25, 0, 0, 0, 0.25};
constexpr int kMostFitSteps = 100;
constexpr double kFitTolerance = 1e-6;

// Gauss-Jordan in place, which needs no pivoting for a positive definite matrix.
Matrix inverse_of(Matrix matrix) {
  for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
    const double scale = 1 / matrix[pivot][pivot];
    matrix[pivot][pivot] = 1;
    for (double& entry : matrix[pivot]) entry *= scale;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
      if (row == pivot) continue;
      const double factor = matrix[row][pivot];
      matrix[row][pivot] = 0;
      for (std::size_t column = 0; column < matrix.size(); ++column) {
        matrix[row][column] -= factor * matrix[pivot][column];
      }
    }
  }
  return matrix;
}

// How one encounter's pairs stand against the ratings.
struct Misfit {
  double surplus = 0;  // of the first player's score
  double squares = 0;  // of each pair's surplus
  double slope = 0;    // of the expected score, for each Elo
};

Misfit misfit_of(const Encounter& encounter, const Vector& ratings) {
  const double expected = score_of_elo(ratings[encounter.first] - ratings[encounter.second]);
  Misfit misfit;
  for (std::size_t result = 0; result < kPairScores.size(); ++result) {
    const double count = static_cast<double>(encounter.pairs[result]) + kVirtualPairs[result];
    const double surplus = kPairScores[result] - expected;
    misfit.surplus += count * surplus;
    misfit.squares += count * surplus * surplus;
    misfit.slope += count * expected * (1 - expected) / kEloPerLogit;
  }
  return misfit;
}

// How far each rating moves for a point more to each player.
Matrix sensitivities(std::span<const Encounter> encounters, const Vector& ratings) {
  // Only differences can be measured. The same amount added everywhere holds the mean at zero.
  Matrix slopes(ratings.size(), Vector(ratings.size(), 1));
  for (const Encounter& encounter : encounters) {
    const double slope = misfit_of(encounter, ratings).slope;
    slopes[encounter.first][encounter.first] += slope;
    slopes[encounter.second][encounter.second] += slope;
    slopes[encounter.first][encounter.second] -= slope;
    slopes[encounter.second][encounter.first] -= slope;
  }
  return inverse_of(std::move(slopes));
}

// One step of Newton's method. Gives the largest change.
double improve(Vector& ratings, std::span<const Encounter> encounters) {
  Vector surpluses(ratings.size());
  for (const Encounter& encounter : encounters) {
    const double surplus = misfit_of(encounter, ratings).surplus;
    surpluses[encounter.first] += surplus;
    surpluses[encounter.second] -= surplus;
  }
  const Matrix moves = sensitivities(encounters, ratings);
  double largest = 0;
  for (std::size_t player = 0; player < ratings.size(); ++player) {
    const double change = std::inner_product(surpluses.begin(), surpluses.end(), moves[player].begin(), 0.0);
    ratings[player] += change;
    largest = std::max(largest, std::abs(change));
  }
  return largest;
}

}  // namespace

std::vector<Interval> fit_ratings(std::size_t player_count, std::span<const Encounter> encounters) {
  Vector ratings(player_count);
  for (int step = 0; step < kMostFitSteps && improve(ratings, encounters) > kFitTolerance; ++step) {
  }
  // The variance is that of the pairs as they fell, so draws and lopsided openings narrow the interval.
  const Matrix moves = sensitivities(encounters, ratings);
  std::vector<Interval> intervals;
  for (std::size_t player = 0; player < player_count; ++player) {
    double variance = 0;
    for (const Encounter& encounter : encounters) {
      const double move = moves[player][encounter.first] - moves[player][encounter.second];
      variance += move * move * misfit_of(encounter, ratings).squares;
    }
    const double margin = kDeviationsIn95 * std::sqrt(variance);
    intervals.push_back({ratings[player], ratings[player] - margin, ratings[player] + margin});
  }
  return intervals;
}

}  // namespace ringside
