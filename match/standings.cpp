#include "match/standings.h"

#include <fmt/core.h>

namespace ringside {
namespace {

constexpr std::size_t kLongestHistory = 400;

std::uint8_t half_points(Outcome outcome, Side side) {
  if (outcome == Outcome::kDraw) return 1;
  return outcome == win_for(side) ? 2 : 0;
}

void count(Tally& tally, Outcome outcome, Side side) {
  if (outcome == Outcome::kDraw) {
    ++tally.draws;
  } else {
    ++(outcome == win_for(side) ? tally.wins : tally.losses);
  }
}

}  // namespace

std::string describe_forfeit(const StoredGame& stored) {
  const Side loser = stored.outcome == Outcome::kWhiteWins ? Side::kBlack : Side::kWhite;
  return fmt::format("game {}: {} forfeits ({}): {}", stored.number, stored.names[loser],
                     to_string(stored.ending), stored.cause);
}

Standings::Standings(Tournament tournament, bool is_sharded)
    : tournament_(std::move(tournament)),
      is_sharded_(is_sharded),
      schedule_(tournament_),
      players_(tournament_.players.size()),
      meetings_(players_.size(), std::vector<Tally>(players_.size())) {
  for (const Pairing& pairing : schedule_.pairings()) encounters_.push_back({pairing.first, pairing.second});
}

Status Standings::add(const StoredGame& stored) {
  if (stored.number == 0 || stored.number > schedule_.game_count()) {
    return Error{fmt::format("the tournament has no game {}", stored.number)};
  }
  const std::uint64_t game = stored.number - 1;
  const Fixture fixture = schedule_.fixture(game);
  for (const Side side : kSides) {
    if (stored.names[side] != tournament_.players[fixture.players[side]].name) {
      return Error{
          fmt::format("game {} is not between the engines that the schedule gives it", stored.number)};
    }
  }
  if (has(game)) {
    if (++repeated_ <= kMostListed) first_repeated_.push_back(stored.number);
    return Ok{};
  }
  if (game >= points_.size()) points_.resize(game + 1, kUnplayed);
  points_[game] = half_points(stored.outcome, game % 2 == 0 ? Side::kWhite : Side::kBlack);
  count_game(stored, fixture);
  if (has(game ^ 1)) count_pair(game, fixture.pairing);
  return Ok{};
}

void Standings::count_game(const StoredGame& stored, const Fixture& fixture) {
  count(white_, stored.outcome, Side::kWhite);
  for (const Side side : kSides) {
    PlayerTotals& player = players_[fixture.players[side]];
    count(player.tally, stored.outcome, side);
    count(meetings_[fixture.players[side]][fixture.players[opponent(side)]], stored.outcome, side);
    player.time_used += stored.time_used[side];
    if (is_forfeit(stored.ending) && stored.outcome != win_for(side)) ++player.forfeits;
  }
  ++endings_[static_cast<std::size_t>(stored.ending)];
  ++lengths_[stored.game.actions().size()];
  if (is_forfeit(stored.ending) && first_forfeits_.size() < kMostListed) {
    first_forfeits_.push_back(describe_forfeit(stored));
  }
}

void Standings::count_pair(std::uint64_t game, std::size_t pairing) {
  Pentanomial& pairs = encounters_[pairing].pairs;
  ++pairs[points_[game] + points_[game ^ 1]];
  if (pairing != 0 || pair_count(pairs) % history_step_ != 0) return;
  history_.push_back(pairs);
  if (history_.size() < kLongestHistory) return;
  history_step_ *= 2;
  std::erase_if(history_, [&](const Pentanomial& then) { return pair_count(then) % history_step_ != 0; });
}

SprtVerdict Standings::verdict() const {
  return tournament_.sprt ? tournament_.sprt->verdict(encounters_.front().pairs) : SprtVerdict::kNone;
}

std::vector<std::uint64_t> Standings::first_missing() const {
  const std::uint64_t wanted = std::min<std::uint64_t>(missing(), kMostListed);
  std::vector<std::uint64_t> numbers;
  for (std::uint64_t game = 0; numbers.size() < wanted; ++game) {
    if (!has(game)) numbers.push_back(game + 1);
  }
  return numbers;
}

}  // namespace ringside
