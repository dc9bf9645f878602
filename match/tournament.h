// What is to be played, and in which order.
#pragma once

#include <span>

#include "match/player.h"
#include "match/statistics/sprt.h"

namespace ringside {

// From elo0, elo1, and optionally alpha, beta and model.
Result<Sprt> parse_sprt(const Keys& keys);
Result<Sprt> parse_sprt(const std::vector<std::string>& words);
Keys keys_of(const Sprt& sprt);

// A game ends once the last `actions` scores of each player have given one side `score` centipoints or more.
struct Adjudication {
  int score = 0;
  int actions = 4;
};

// From score, and optionally actions.
Result<Adjudication> parse_adjudication(const Keys& keys);
Keys keys_of(const Adjudication& adjudication);

// How large a tournament was when entrants joined it.
struct Stage {
  std::size_t players = 0;
  std::uint64_t rounds = 0;
};

// Everything that decides which games are played. Two runs belong together only if all of it is the same, but
// for the number of rounds.
struct Tournament {
  static constexpr std::size_t kMostPlayers = 64;
  static constexpr std::uint64_t kMostGames = 100'000'000;

  std::vector<Player> players;
  std::uint64_t rounds = 1;
  bool gauntlet = false;  // the first player meets each of the others, who do not meet
  Variant variant = Variant::kStandard;
  std::uint64_t seed = 1;
  std::string book;  // its fingerprint
  std::optional<Sprt> sprt;
  // Makes a gauntlet rate its first player. It is the Elo of each of the others, in rising order. A round
  // then has only one pair of games, against the one that seems nearest.
  std::vector<int> ladder;
  std::optional<Adjudication> adjudication;
  std::vector<Stage> stages;

  void add_entrants(std::span<const Player> entrants);
  // As its fingerprint says; at least 1.
  std::uint64_t book_size() const;
  // For the first ring against a bot that cannot be given a position.
  std::uint64_t lot(std::uint64_t round) const;
};

// Each refuses what cannot be played. The message about a player reads on from its name.
Status validate(const Player& player, Variant variant);
Status validate(const Tournament& tournament);

// Players by their place in the tournament's list.
struct Pairing {
  std::size_t first = 0;
  std::size_t second = 0;
};

struct Fixture {
  std::uint64_t round = 0;
  std::size_t pairing = 0;
  PerSide<std::size_t> players;
};

// Each game has a slot. Slots count from zero, round by round, so that a tournament cut short is still even,
// and more rounds only add slots. So do entrants, whose games of the earlier rounds come next. Slots 2n and
// 2n + 1 are a pair, and the pairing's first player has White in the former.
class Schedule {
 public:
  explicit Schedule(const Tournament& tournament);

  const std::vector<Pairing>& pairings() const { return pairings_; }
  std::uint64_t slots_per_round() const { return 2 * pairings_.size(); }
  std::uint64_t slot_count() const { return slots_per_round() * rounds_; }
  // A ladder leaves most slots empty.
  std::uint64_t games_per_round() const { return is_ladder_ ? 2 : slots_per_round(); }
  std::uint64_t game_count() const { return games_per_round() * rounds_; }
  Fixture fixture(std::uint64_t slot) const;

 private:
  // Some rounds of some pairings, in slots that follow each other.
  struct Block {
    std::uint64_t first_slot = 0;
    std::uint64_t first_round = 0;
    std::size_t first_pairing = 0;
    std::size_t pairings = 0;
  };

  std::vector<Pairing> pairings_;
  std::vector<Block> blocks_;
  std::uint64_t rounds_;
  bool is_ladder_;
};

// The same for a pairing's games from the same opening. Nothing if no opening of theirs can return.
std::optional<std::uint64_t> opening_number(const Tournament& tournament, const Fixture& fixture);

// Part `number` of `count`. Pairs are dealt to the parts in turn.
struct Shard {
  std::uint64_t number = 1;
  std::uint64_t count = 1;

  bool is_whole() const { return count == 1; }
  // How many of a schedule's games fall to this part, and which is the nth of them.
  std::uint64_t share_of(const Schedule& schedule) const {
    return 2 * ((schedule.game_count() / 2 + count - number) / count);
  }
  std::uint64_t game(std::uint64_t nth) const { return 2 * (nth / 2 * count + number - 1) + nth % 2; }
};

// "2/8"
std::string to_string(Shard shard);
Result<Shard> parse_shard(std::string_view text);

}  // namespace ringside
