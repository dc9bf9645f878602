#include "review/level.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "engine/options.h"
#include "review/level_fit.h"

namespace ringside {
namespace {

// The candidates reach one past each end of the fitted levels, so that an estimate there is not pulled in.
constexpr int kCandidatesPerLevel = 10;
constexpr int kCandidateLevels = (kHighestEstimatedLevel + 1) * kCandidatesPerLevel + 1;

// In levels: the error that no number of games removes, since the curves are smoother than the levels are,
// and the opponent decides which positions arise.
constexpr double kModelError = 0.6;
constexpr double kDeviationsInInterval = 1.96;

using LogChances = std::array<double, Grades().size()>;

double level_of_candidate(std::size_t index) { return static_cast<double>(index) / kCandidatesPerLevel; }

// Of each grade, in a position of its kind.
LogChances log_chances_at(double level) {
  const double x = (level - kFitCentre) / kFitScale;
  LogChances logs{};
  for (std::size_t first = 0; first < logs.size(); first += kGradesPerKind) {
    double total = 0;
    for (std::size_t index = first; index < first + kGradesPerKind; ++index) {
      const auto [constant, linear, square] = kGradeCurves[index];
      logs[index] = constant + x * (linear + x * square);
      total += std::exp(logs[index]);
    }
    for (std::size_t index = first; index < first + kGradesPerKind; ++index) logs[index] -= std::log(total);
  }
  return logs;
}

// Of each candidate level, in proportion.
std::vector<double> likelihoods_of(const Grades& grades) {
  static const std::vector<LogChances> kTable = [] {
    std::vector<LogChances> table(kCandidateLevels);
    for (std::size_t index = 0; index < table.size(); ++index)
      table[index] = log_chances_at(level_of_candidate(index));
    return table;
  }();
  std::vector<double> likelihoods;
  likelihoods.reserve(kTable.size());
  for (const LogChances& logs : kTable)
    likelihoods.push_back(std::inner_product(logs.begin(), logs.end(), grades.begin(), 0.0));
  const double highest = std::ranges::max(likelihoods);
  for (double& each : likelihoods) each = std::exp(each - highest);
  return likelihoods;
}

double to_shown_level(double level) {
  return std::clamp<double>(std::round(10 * level) / 10, 1, kHighestEstimatedLevel);
}

}  // namespace

std::optional<LevelEstimate> estimate_level(const Grades& grades) {
  if (std::accumulate(grades.begin(), grades.end(), 0.0) < kFewestGradedMoves) return std::nullopt;
  const std::vector<double> likelihoods = likelihoods_of(grades);
  double total = 0;
  double levels = 0;
  double squares = 0;
  for (std::size_t index = 0; index < likelihoods.size(); ++index) {
    const double level = level_of_candidate(index);
    total += likelihoods[index];
    levels += likelihoods[index] * level;
    squares += likelihoods[index] * level * level;
  }
  const double mean = levels / total;
  const double margin =
      kDeviationsInInterval * std::sqrt(squares / total - mean * mean + kModelError * kModelError);
  return LevelEstimate{to_shown_level(mean), to_shown_level(mean - margin),
                       mean + margin > kHighestEstimatedLevel ? kMaxLevel : to_shown_level(mean + margin)};
}

}  // namespace ringside
