#include "match/standings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/support/digest.h"

namespace ringside {
namespace {

constexpr std::size_t kLongestHistory = 400;

std::uint8_t half_points(Outcome outcome, Side side) {
  if (outcome == Outcome::kDraw) return 1;
  return outcome == win_for(side) ? 2 : 0;
}

}  // namespace

std::string describe_forfeit(const StoredGame& stored, GamePlace place) {
  const Side loser = stored.outcome == Outcome::kWhiteWins ? Side::kBlack : Side::kWhite;
  return fmt::format("game {}{}{}: {} forfeits ({}): {}", place.number, place.folder.empty() ? "" : " of ",
                     place.folder, stored.names[loser], to_string(stored.ending), stored.cause);
}

Standings::Standings(Tournament tournament, bool lacks_shards)
    : tournament_(std::move(tournament)),
      lacks_shards_(lacks_shards),
      schedule_(tournament_),
      players_(tournament_.players.size()),
      meetings_(players_.size(), std::vector<Tally>(players_.size())),
      repeats_(schedule_.pairings().size()) {
  for (const Pairing& pairing : schedule_.pairings()) encounters_.push_back({pairing.first, pairing.second});
}

Status Standings::add(const StoredGame& stored, GamePlace place) {
  if (stored.slot == 0 || stored.slot > schedule_.slot_count()) {
    return Error{fmt::format("game {} has no place in the schedule", place.number)};
  }
  const std::uint64_t slot = stored.slot - 1;
  const Fixture fixture = schedule_.fixture(slot);
  for (const Side side : kSides) {
    if (stored.names[side] != tournament_.players[fixture.players[side]].name) {
      return Error{
          fmt::format("game {} is not between the engines that the schedule gives it", place.number)};
    }
  }
  if (has(slot)) {
    ++duplicates_;
    if (first_rounds_duplicated_.size() <= kMostListed) first_rounds_duplicated_.insert(fixture.round + 1);
    return Ok{};
  }
  if (slot >= points_.size()) points_.resize(slot + 1, kUnplayed);
  points_[slot] = half_points(stored.outcome, slot % 2 == 0 ? Side::kWhite : Side::kBlack);
  count_game(stored, fixture);
  if (is_forfeit(stored.ending) && first_forfeits_.size() < kMostListed)
    first_forfeits_.push_back(describe_forfeit(stored, place));
  weigh_repeats(stored, fixture);
  if (has(slot ^ 1)) count_pair(slot, fixture.pairing);
  return Ok{};
}

void Standings::count_game(const StoredGame& stored, const Fixture& fixture) {
  if (fixture.round >= games_in_round_.size()) games_in_round_.resize(fixture.round + 1);
  ++games_in_round_[fixture.round];
  white_.add(stored.outcome, Side::kWhite);
  for (const Side side : kSides) {
    PlayerTotals& player = players_[fixture.players[side]];
    player.tally.add(stored.outcome, side);
    meetings_[fixture.players[side]][fixture.players[opponent(side)]].add(stored.outcome, side);
    player.time_used += stored.time_used[side];
    if (is_forfeit(stored.ending) && stored.outcome != win_for(side)) ++player.forfeits;
  }
  ++endings_[static_cast<std::size_t>(stored.ending)];
  ++lengths_[stored.game.actions().size()];
}

void Standings::weigh_repeats(const StoredGame& stored, const Fixture& fixture) {
  const std::optional<std::uint64_t> opening = opening_number(tournament_, fixture);
  if (!opening) return;
  const std::uint64_t slot = stored.slot - 1;
  const std::uint64_t digest =
      digest_of_text(fmt::format("{} {} {}", slot % 2, points_[slot], to_string(stored.game.actions())));
  const auto partner = halves_.extract(slot ^ 1);
  if (partner.empty()) {
    halves_.emplace(slot, digest);
    return;
  }
  repeats_[fixture.pairing].add(*opening, {digest, partner.mapped()}, points_[slot] + points_[slot ^ 1]);
  encounters_[fixture.pairing].weight = repeats_[fixture.pairing].weight();
}

void Standings::count_pair(std::uint64_t slot, std::size_t pairing) {
  Pentanomial& pairs = encounters_[pairing].pairs;
  ++pairs[points_[slot] + points_[slot ^ 1]];
  if (pairing != 0 || pair_count(pairs) % history_step_ != 0) return;
  history_.push_back(encounters_[pairing]);
  if (history_.size() < kLongestHistory) return;
  history_step_ *= 2;
  std::erase_if(history_, [&](const Encounter& then) { return pair_count(then.pairs) % history_step_ != 0; });
}

std::uint64_t Standings::exact_repeats() const {
  std::uint64_t count = 0;
  for (const RepeatWeight& repeats : repeats_) count += repeats.repeated_games();
  return count;
}

std::uint64_t Standings::pairs_left_out() const {
  double lost = 0;
  for (const Encounter& each : encounters_)
    lost += (1 - each.weight) * static_cast<double>(pair_count(each.pairs));
  return static_cast<std::uint64_t>(std::llround(lost));
}

double Standings::llr() const {
  const Encounter& duel = encounters_.front();
  return tournament_.sprt ? tournament_.sprt->llr(duel.pairs, duel.weight) : 0;
}

SprtVerdict Standings::verdict() const {
  const Encounter& duel = encounters_.front();
  return tournament_.sprt ? tournament_.sprt->verdict(duel.pairs, duel.weight) : SprtVerdict::kNone;
}

std::vector<Interval> Standings::ratings() const {
  if (tournament_.ladder.empty()) return fit_ratings(players_.size(), encounters_);
  std::vector<Interval> ratings{rate_on_ladder(tournament_.ladder, encounters_).elo};
  for (const double elo : tournament_.ladder) ratings.push_back({elo, elo, elo});
  return ratings;
}

std::optional<LadderRating> Standings::ladder_rating() const {
  const auto has_pairs = [](const Encounter& encounter) { return pair_count(encounter.pairs) > 0; };
  if (tournament_.ladder.empty() || std::ranges::none_of(encounters_, has_pairs)) return std::nullopt;
  return rate_on_ladder(tournament_.ladder, encounters_);
}

std::uint64_t Standings::missing() const {
  return is_decided() ? 0 : schedule_.game_count() - std::min(games(), schedule_.game_count());
}

std::set<std::uint64_t> Standings::first_rounds_missing() const {
  std::set<std::uint64_t> rounds;
  for (std::uint64_t round = 0; round < tournament_.rounds && rounds.size() <= kMostListed; ++round) {
    const std::uint64_t played = round < games_in_round_.size() ? games_in_round_[round] : 0;
    if (played < schedule_.games_per_round()) rounds.insert(round + 1);
  }
  return rounds;
}

}  // namespace ringside
