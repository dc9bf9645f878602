// Engines that play alike give the same game again when an opening returns, which is no new evidence.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <unordered_set>

namespace ringside {

// What the pairs of one pairing are worth as evidence. To drop a repeat would bias the estimate, since
// whether a game repeats depends on how it ended. So every pair counts, and all get the same weight.
class RepeatWeight {
 public:
  // `games` are digests of the pair's two games, and `half_points` is its result, from 0 to 4.
  void add(std::uint64_t opening, std::array<std::uint64_t, 2> games, int half_points);

  // From 1, if no game repeats, down to the share of the pairs that differ, if the players never vary.
  double weight() const;
  std::uint64_t repeated_games() const { return 2 * all_.pairs - copies_.size(); }

 private:
  struct Sum {
    std::uint64_t pairs = 0;
    std::uint64_t half_points = 0;
  };

  double clustering() const;

  std::unordered_map<std::uint64_t, std::uint64_t> copies_;  // of each different game
  std::unordered_set<std::uint64_t> different_pairs_;
  std::unordered_map<std::uint64_t, Sum> openings_;
  Sum all_;
  // Running sums, so that a pair costs constant time. The last three are over the openings.
  double copies_squared_ = 0;
  double results_squared_ = 0;
  double pairs_squared_ = 0;
  double pairs_by_points_ = 0;
  double points_squared_ = 0;
};

}  // namespace ringside
