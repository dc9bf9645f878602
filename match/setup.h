// From what a user asks for, and what the folder already holds, to a tournament that can be played. Nothing
// here writes a file. Failures throw BadSettings, or std::runtime_error.
#pragma once

#include <stdexcept>

#include "match/book.h"
#include "match/manifest.h"

namespace ringside {

// What was asked for is wrong, whatever the engines and the files hold.
class BadSettings : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <typename T>
T or_bad_settings(Result<T> result) {
  if (!result) throw BadSettings(result.error().message);
  return std::move(*result);
}

// What is left unset is as in the folder, or else the default.
struct MatchSettings {
  std::string folder;
  std::vector<std::vector<std::string>> engines;  // KEY=VALUE words; one with a new name is an entrant
  std::vector<std::string> each;
  std::optional<std::uint64_t> rounds;
  bool gauntlet = false;
  std::optional<Variant> variant;
  std::optional<std::uint64_t> seed;
  std::string book;
  std::optional<std::size_t> book_length;
  std::string book_encoding;
  std::optional<Sprt> sprt;
  std::optional<Adjudication> adjudication;
  std::optional<Shard> shard;
};

struct MatchPlan {
  Manifest manifest;
  Book book;
  EngineFiles files;
  std::size_t entrants = 0;  // the last of the players, who join the folder's tournament now
  std::vector<std::string> warnings;
};

MatchPlan plan_match(const MatchSettings& settings);

inline constexpr std::uint64_t kRatingRounds = 30;
// One engine against Ringside's levels.
MatchPlan plan_rating(const MatchSettings& settings);

// Throws if there is no such program. Gives a warning if another runs than might be expected.
std::optional<std::string> check_program(const Player& player);

// Starts an engine once. Throws if it refuses its options. If it fails to get ready for any other cause,
// gives that cause, which in a game would be a forfeit.
std::optional<std::string> failure_to_start(const Player& player, Variant variant);

// Starts the engines that have options, to see that they take them. An entrant or an engine to be rated must
// start at all; for any other, not to start is a result.
void try_engines(const MatchPlan& plan);

}  // namespace ringside
