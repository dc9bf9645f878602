// The running totals of a tournament. A game costs constant time, and 2 bytes unless openings return.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <unordered_map>

#include "match/statistics/ladder.h"
#include "match/statistics/ratings.h"
#include "match/statistics/repeats.h"
#include "match/tournament.h"
#include "records/stored_game.h"

namespace ringside {

struct Tally {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;

  void add(Outcome outcome, Side side) {
    ++(outcome == Outcome::kDraw ? draws : outcome == win_for(side) ? wins : losses);
  }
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

// Where a game is stored, which is how every message and flag names it.
struct GamePlace {
  std::uint64_t number = 1;  // in its folder's order, from 1
  std::string_view folder;   // empty unless there are several
};

// "game 7: fast forfeits (crash): exited with status 3". The game must be a forfeit.
std::string describe_forfeit(const StoredGame& stored, GamePlace place);

class Standings {
 public:
  // How many games a list names; the rest are only counted.
  static constexpr std::size_t kMostListed = 10;

  // While some shards are left out, an SPRT's verdict does not make the other games needless.
  Standings(Tournament tournament, bool lacks_shards);

  // A game whose slot is already filled is counted only as a duplicate. Refuses one that is not of this
  // tournament.
  Status add(const StoredGame& stored, GamePlace place = {});
  bool has(std::uint64_t slot) const { return slot < points_.size() && points_[slot] != kUnplayed; }
  // Records, in a sentence, that an engine is not the same in all of the games.
  void note_change(const std::string& change) { changes_.push_back(change); }

  const Tournament& tournament() const { return tournament_; }
  const Schedule& schedule() const { return schedule_; }
  std::uint64_t games() const { return white_.games(); }
  const Tally& white() const { return white_; }
  const std::vector<PlayerTotals>& players() const { return players_; }
  // For `player`; empty if the two do not meet.
  const Tally& between(std::size_t player, std::size_t other) const { return meetings_[player][other]; }
  // In the order of the schedule's pairings, and only of whole pairs. Every estimate
  // and verdict rests on these.
  const std::vector<Encounter>& encounters() const { return encounters_; }
  // The games that repeat another, and how many pairs' worth of evidence they take away.
  std::uint64_t exact_repeats() const;
  std::uint64_t pairs_left_out() const;
  const std::vector<std::string>& changes() const { return changes_; }
  // On a ladder's own scale, and otherwise with a mean of zero.
  std::vector<Interval> ratings() const;
  // Nothing unless this is a ladder, with a pair to go by.
  std::optional<LadderRating> ladder_rating() const;
  // A ladder has levels that its player never meets.
  bool takes_part(std::size_t player) const {
    return tournament_.ladder.empty() || player == 0 || players_[player].tally.games() > 0;
  }
  // Of the SPRT, if there is one.
  double llr() const;
  SprtVerdict verdict() const;
  // Whether an SPRT has made the other games needless.
  bool is_decided() const { return !lacks_shards_ && verdict() != SprtVerdict::kNone; }

  const std::array<std::uint64_t, kMatchEndingNames.size()>& endings() const { return endings_; }
  // How many games had each number of actions.
  const std::map<std::size_t, std::uint64_t>& lengths() const { return lengths_; }
  // The first pairing as it grew, at even steps.
  const std::vector<Encounter>& history() const { return history_; }
  const std::vector<std::string>& first_forfeits() const { return first_forfeits_; }

  // Rounds count from 1 here, and one more than kMostListed are given if there are more.
  std::uint64_t missing() const;
  std::set<std::uint64_t> first_rounds_missing() const;
  std::uint64_t duplicates() const { return duplicates_; }
  const std::set<std::uint64_t>& first_rounds_duplicated() const { return first_rounds_duplicated_; }

 private:
  static constexpr std::uint8_t kUnplayed = 0xff;

  void count_game(const StoredGame& stored, const Fixture& fixture);
  void weigh_repeats(const StoredGame& stored, const Fixture& fixture);
  void count_pair(std::uint64_t slot, std::size_t pairing);

  Tournament tournament_;
  bool lacks_shards_;
  Schedule schedule_;
  std::vector<std::uint8_t> points_;  // for each slot, the half points of its pairing's first player
  std::vector<std::uint16_t> games_in_round_;
  Tally white_;
  std::vector<PlayerTotals> players_;
  std::vector<std::vector<Tally>> meetings_;
  std::vector<Encounter> encounters_;
  std::array<std::uint64_t, kMatchEndingNames.size()> endings_{};
  std::map<std::size_t, std::uint64_t> lengths_;
  std::vector<Encounter> history_;
  std::uint64_t history_step_ = 1;
  std::vector<std::string> first_forfeits_;
  std::vector<RepeatWeight> repeats_;  // for each pairing
  std::unordered_map<std::uint64_t, std::uint64_t>
      halves_;  // by slot, the digest of a pair's only game so far
  std::vector<std::string> changes_;
  std::uint64_t duplicates_ = 0;
  std::set<std::uint64_t> first_rounds_duplicated_;
};

}  // namespace ringside
