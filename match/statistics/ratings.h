// Ratings for many players at once.
#pragma once

#include <span>
#include <vector>

#include "match/statistics/elo.h"

namespace ringside {

struct Encounter {
  std::size_t first = 0;
  std::size_t second = 0;
  Pentanomial pairs{};  // for the first
};

// The Bradley-Terry ratings, in Elo with a mean of zero, that make each player's expected points equal its
// real ones. Each encounter gets a virtual half pair, shared evenly, so that a perfect score has a finite
// rating. The encounters must connect all of the players.
std::vector<Interval> fit_ratings(std::size_t player_count, std::span<const Encounter> encounters);

}  // namespace ringside
