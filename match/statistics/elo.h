// The difference in strength between two players, from pairs of games that share an opening.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace ringside {

// How many pairs gave a player 0, 1/2, 1, 3/2 and 2 points.
using Pentanomial = std::array<std::uint64_t, 5>;
// A weight or a value for each of those results.
using PerPairResult = std::array<double, 5>;

// The share of the points in each.
inline constexpr PerPairResult kPairScores = {0, 0.25, 0.5, 0.75, 1};
// 95% of a normal distribution is within this many deviations.
inline constexpr double kDeviationsIn95 = 1.959963984540054;
// 400 / ln 10
inline constexpr double kEloPerLogit = 173.71779276130073;

std::uint64_t pair_count(const Pentanomial& pairs);

double score_of_elo(double elo);
// Stops at about 1,200 either way.
double elo_of_score(double score);

struct Moments {
  double mean = 0;
  double variance = 0;
};

// Of a pair's score. The weights need not add up to one.
Moments moments_of(const PerPairResult& weights);

// A value and its 95% interval.
struct Interval {
  double value = 0;
  double low = 0;
  double high = 0;

  double margin() const { return (high - low) / 2; }
};

// "+88.7 +/- 20.3", or "+279.6 [+47.1, +1200.0]" if it is lopsided.
std::string to_string(const Interval& interval);

struct EloEstimate {
  Interval elo;
  Interval normalised_elo;
  double superiority = 0.5;  // the likelihood of being the stronger
};

// While every pair has had the same result there is no variance to go by, and half a pair is added at either
// extreme. So every figure is finite. `weight` is what a pair is worth as evidence: less than 1 if games
// repeat.
EloEstimate estimate_elo(const Pentanomial& pairs, double weight = 1);

}  // namespace ringside
