#include "match/tournament.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "platform/text.h"

namespace ringside {
namespace {

constexpr std::int64_t kMostShards = 100'000;
constexpr int kHighestLevel = 10'000;

Status validate(const Player& player, Variant variant) {
  const TimeControl& time = player.time;
  if (player.protocol == Protocol::kUgi && !time.is_set())
    return Error{"needs one of tc, movetime, nodes and depth"};
  if (player.protocol == Protocol::kCol333 &&
      (!time.clock || time.clock->count() % 1000 != 0 || time.increment.count() != 0)) {
    return Error{"speaks COL333, which needs tc=S+0 in whole seconds"};
  }
  if (player.protocol != Protocol::kUgi && variant != Variant::kStandard) {
    return Error{"speaks a protocol that has only the standard game"};
  }
  for (const auto& [name, value] : player.client.options) {
    const Result<Variant> wanted = parse_variant(value);
    if (equals_ignoring_case(name, "Variant") && wanted && *wanted != variant) {
      return Error{fmt::format("is set to play {}, but the games are {}; use --variant", to_string(*wanted),
                               to_string(variant))};
    }
  }
  return Ok{};
}

}  // namespace

Status validate(const Tournament& tournament) {
  const std::size_t count = tournament.players.size();
  if (count < 2 || count > Tournament::kMostPlayers) {
    return Error{
        fmt::format("a tournament needs from 2 to {} engines, not {}", Tournament::kMostPlayers, count)};
  }
  std::set<std::string> names;
  for (const Player& player : tournament.players) {
    if (!names.insert(player.name).second) return Error{"two engines are named " + quote(player.name)};
    if (const Status valid = validate(player, tournament.variant); !valid) {
      return Error{fmt::format("engine {} {}", quote(player.name), valid.error().message)};
    }
  }
  if (tournament.sprt && count != 2) return Error{"an SPRT compares exactly two engines"};
  if (const std::vector<int>& ladder = tournament.ladder;
      !ladder.empty() &&
      !(tournament.gauntlet && !tournament.sprt && ladder.size() == count - 1 &&
        std::ranges::is_sorted(ladder) && ladder.front() >= 0 && ladder.back() <= kHighestLevel)) {
    return Error{fmt::format("a ladder is a gauntlet with a rising Elo from 0 to {} for each opponent",
                             kHighestLevel)};
  }
  if (tournament.rounds == 0 || tournament.rounds > Tournament::kMostGames ||
      Schedule(tournament).slot_count() > Tournament::kMostGames) {
    return Error{fmt::format("a tournament has from 2 to {} games", Tournament::kMostGames)};
  }
  return Ok{};
}

Schedule::Schedule(const Tournament& tournament)
    : rounds_(tournament.rounds), is_ladder_(!tournament.ladder.empty()) {
  const std::size_t count = tournament.players.size();
  for (std::size_t first = 0; first < (tournament.gauntlet ? 1 : count); ++first) {
    for (std::size_t second = first + 1; second < count; ++second) pairings_.push_back({first, second});
  }
}

Fixture Schedule::fixture(std::uint64_t slot) const {
  Fixture fixture{.round = slot / slots_per_round(),
                  .pairing = static_cast<std::size_t>(slot / 2 % pairings_.size())};
  const Side first_side = slot % 2 == 0 ? Side::kWhite : Side::kBlack;
  fixture.players[first_side] = pairings_[fixture.pairing].first;
  fixture.players[opponent(first_side)] = pairings_[fixture.pairing].second;
  return fixture;
}

std::string to_string(Shard shard) { return fmt::format("{}/{}", shard.number, shard.count); }

Result<Shard> parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) return Error{"write K/N, as in 2/8, not " + quote(text)};
  const Result<std::int64_t> count = parse_integer(text.substr(slash + 1), "N in K/N", 1, kMostShards);
  if (!count) return count.error();
  const Result<std::int64_t> number = parse_integer(text.substr(0, slash), "K in K/N", 1, *count);
  if (!number) return number.error();
  return Shard{static_cast<std::uint64_t>(*number), static_cast<std::uint64_t>(*count)};
}

}  // namespace ringside
