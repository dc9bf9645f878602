#include "match/tournament.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>
#include <stdexcept>

#include "engine/support/random.h"
#include "platform/text.h"

namespace ringside {
namespace {

constexpr std::int64_t kMostShards = 100'000;
constexpr int kHighestLevel = 10'000;
constexpr int kLargestAgreement = 100'000;
constexpr double kLeastErrorRate = 1e-6;
constexpr double kGreatestErrorRate = 0.4;

EloModel parse_model(const std::string& name) {
  if (name == "logistic") return EloModel::kLogistic;
  if (name == "normalised" || name == "normalized") return EloModel::kNormalised;
  throw std::runtime_error("model must be normalised or logistic, not " + quote(name));
}

bool stages_grow(const Tournament& tournament) {
  Stage later{tournament.players.size(), tournament.rounds};
  for (auto stage = tournament.stages.rbegin(); stage != tournament.stages.rend(); later = *stage++) {
    if (stage->players < 2 || stage->players >= later.players || stage->rounds > later.rounds) return false;
  }
  return true;
}

}  // namespace

Result<Sprt> parse_sprt(const Keys& keys) try {
  Sprt sprt;
  for (const auto& [key, value] : keys) {
    if (key == "elo0" || key == "elo1") {
      (key == "elo0" ? sprt.elo0 : sprt.elo1) =
          parse_real(value, key, -Sprt::kLargestBound, Sprt::kLargestBound).or_throw();
    } else if (key == "alpha" || key == "beta") {
      (key == "alpha" ? sprt.alpha : sprt.beta) =
          parse_real(value, key, kLeastErrorRate, kGreatestErrorRate).or_throw();
    } else if (key == "model") {
      sprt.model = parse_model(value);
    } else {
      return Error{quote(key) + " is not one of elo0, elo1, alpha, beta and model"};
    }
  }
  if (find_key(keys, "elo0") == nullptr || find_key(keys, "elo1") == nullptr) {
    return Error{"give both bounds, as in elo0=0 elo1=10"};
  }
  if (sprt.elo0 >= sprt.elo1) return Error{"elo0 must be less than elo1"};
  return sprt;
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

Result<Sprt> parse_sprt(const std::vector<std::string>& words) {
  const Result<Keys> keys = parse_keys(words);
  return keys ? parse_sprt(*keys) : keys.error();
}

Keys keys_of(const Sprt& sprt) {
  const auto text = [](double number) { return fmt::format("{}", number); };
  return {{"elo0", text(sprt.elo0)},
          {"elo1", text(sprt.elo1)},
          {"alpha", text(sprt.alpha)},
          {"beta", text(sprt.beta)},
          {"model", std::string(to_string(sprt.model))}};
}

Result<Adjudication> parse_adjudication(const Keys& keys) {
  Adjudication adjudication;
  for (const auto& [key, value] : keys) {
    if (key != "score" && key != "actions") return Error{quote(key) + " is neither score nor actions"};
    const Result<std::int64_t> number = parse_integer(value, key, 1, kLargestAgreement);
    if (!number) return number.error();
    (key == "score" ? adjudication.score : adjudication.actions) = static_cast<int>(*number);
  }
  if (adjudication.score == 0) return Error{"give a score, as in score=400"};
  return adjudication;
}

Keys keys_of(const Adjudication& adjudication) {
  return {{"score", std::to_string(adjudication.score)}, {"actions", std::to_string(adjudication.actions)}};
}

void Tournament::add_entrants(std::span<const Player> entrants) {
  if (entrants.empty()) return;
  stages.push_back({players.size(), rounds});
  players.insert(players.end(), entrants.begin(), entrants.end());
}

std::uint64_t Tournament::book_size() const {
  std::uint64_t size = 0;
  std::from_chars(book.data(), book.data() + book.size(), size);
  return std::max<std::uint64_t>(size, 1);
}

std::uint64_t Tournament::lot(std::uint64_t round) const { return Random::scramble(seed) + round; }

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
  if (!stages_grow(tournament)) return Error{"its stages must grow, up to its present engines and rounds"};
  if (tournament.rounds == 0 || tournament.rounds > Tournament::kMostGames ||
      Schedule(tournament).slot_count() > Tournament::kMostGames) {
    return Error{fmt::format("a tournament has from 2 to {} games", Tournament::kMostGames)};
  }
  return Ok{};
}

Schedule::Schedule(const Tournament& tournament)
    : rounds_(tournament.rounds), is_ladder_(!tournament.ladder.empty()) {
  std::vector<Stage> stages = tournament.stages;
  stages.push_back({tournament.players.size(), rounds_});
  Stage before;
  for (const Stage& stage : stages) {
    const std::size_t earlier = pairings_.size();
    for (std::size_t first = 0; first < (tournament.gauntlet ? 1 : stage.players); ++first) {
      for (std::size_t second = std::max(first + 1, before.players); second < stage.players; ++second)
        pairings_.push_back({first, second});
    }
    blocks_.push_back({2 * earlier * before.rounds, 0, earlier, pairings_.size() - earlier});
    blocks_.push_back({slots_per_round() * before.rounds, before.rounds, 0, pairings_.size()});
    before = stage;
  }
}

Fixture Schedule::fixture(std::uint64_t slot) const {
  const Block& block = *(std::ranges::upper_bound(blocks_, slot, {}, &Block::first_slot) - 1);
  const std::uint64_t pair = (slot - block.first_slot) / 2;
  Fixture fixture{.round = block.first_round + pair / block.pairings,
                  .pairing = block.first_pairing + static_cast<std::size_t>(pair % block.pairings)};
  const Side first_side = slot % 2 == 0 ? Side::kWhite : Side::kBlack;
  fixture.players[first_side] = pairings_[fixture.pairing].first;
  fixture.players[opponent(first_side)] = pairings_[fixture.pairing].second;
  return fixture;
}

std::optional<std::uint64_t> opening_number(const Tournament& tournament, const Fixture& fixture) {
  const bool white_takes = tournament.players[fixture.players[Side::kWhite]].takes_positions();
  const bool black_takes = tournament.players[fixture.players[Side::kBlack]].takes_positions();
  if (white_takes != black_takes) return Random(tournament.lot(fixture.round)).below(kPointCount);
  if (!white_takes) return 0;
  if (tournament.rounds <= tournament.book_size()) return std::nullopt;
  return fixture.round % tournament.book_size();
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
