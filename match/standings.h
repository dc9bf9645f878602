// The running totals of a tournament. A game costs constant time and one byte.
#pragma once

#include <array>
#include <map>

#include "match/statistics/ratings.h"
#include "match/store/stored_game.h"
#include "match/tournament.h"

namespace ringside {

struct Tally {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;

  std::uint64_t games() const { return wins + draws + losses; }
  // The share of the points.
  double score() const {
    return games() == 0 ? 0.5 : static_cast<double>(2 * wins + draws) / static_cast<double>(2 * games());
  }
};

struct PlayerTotals {
  Tally tally;
  std::uint64_t forfeits = 0;
  Milliseconds time_used{0};
};

// "game 7: fast forfeits (crash): exited with status 3". The game must be a forfeit.
std::string describe_forfeit(const StoredGame& stored);

class Standings {
 public:
  // How many games a list names; the rest are only counted.
  static constexpr std::size_t kMostListed = 10;

  // Shards each see only a part of the evidence, so they do not stop for an SPRT.
  Standings(Tournament tournament, bool is_sharded);

  // A game that is already there is counted only as repeated. Refuses one that is not of this tournament.
  Status add(const StoredGame& stored);
  bool has(std::uint64_t game) const { return game < points_.size() && points_[game] != kUnplayed; }

  const Tournament& tournament() const { return tournament_; }
  const Schedule& schedule() const { return schedule_; }
  std::uint64_t games() const { return white_.games(); }
  const Tally& white() const { return white_; }
  const std::vector<PlayerTotals>& players() const { return players_; }
  // For `player`; empty if the two do not meet.
  const Tally& between(std::size_t player, std::size_t other) const { return meetings_[player][other]; }
  // In the order of the schedule's pairings, and of whole pairs only.
  const std::vector<Encounter>& encounters() const { return encounters_; }
  std::vector<Interval> ratings() const { return fit_ratings(players_.size(), encounters_); }
  SprtVerdict verdict() const;
  // Whether an SPRT has made the other games needless.
  bool is_decided() const { return !is_sharded_ && verdict() != SprtVerdict::kNone; }

  const std::array<std::uint64_t, kMatchEndingNames.size()>& endings() const { return endings_; }
  // How many games had each number of actions.
  const std::map<std::size_t, std::uint64_t>& lengths() const { return lengths_; }
  // The first pairing's counts as they grew, at even steps.
  const std::vector<Pentanomial>& history() const { return history_; }
  const std::vector<std::string>& first_forfeits() const { return first_forfeits_; }

  // Lists hold the games' numbers, from 1.
  std::uint64_t missing() const { return is_decided() ? 0 : schedule_.game_count() - games(); }
  std::vector<std::uint64_t> first_missing() const;
  std::uint64_t repeated() const { return repeated_; }
  const std::vector<std::uint64_t>& first_repeated() const { return first_repeated_; }

 private:
  static constexpr std::uint8_t kUnplayed = 0xff;

  void count_game(const StoredGame& stored, const Fixture& fixture);
  void count_pair(std::uint64_t game, std::size_t pairing);

  Tournament tournament_;
  bool is_sharded_;
  Schedule schedule_;
  std::vector<std::uint8_t> points_;  // for each game, the half points of its pairing's first player
  Tally white_;
  std::vector<PlayerTotals> players_;
  std::vector<std::vector<Tally>> meetings_;
  std::vector<Encounter> encounters_;
  std::array<std::uint64_t, kMatchEndingNames.size()> endings_{};
  std::map<std::size_t, std::uint64_t> lengths_;
  std::vector<Pentanomial> history_;
  std::uint64_t history_step_ = 1;
  std::vector<std::string> first_forfeits_;
  std::uint64_t repeated_ = 0;
  std::vector<std::uint64_t> first_repeated_;
};

}  // namespace ringside
