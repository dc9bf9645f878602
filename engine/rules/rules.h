// Which game is played, and how one can end.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/rules/point.h"
#include "engine/rules/side.h"
#include "platform/result.h"

namespace ringside {

inline constexpr int kRingsPerSide = 5;
inline constexpr int kMarkerSupply = 51;

enum class Variant : std::uint8_t { kStandard, kBlitz };

// Other referees depart from the official rules, and a bot that plays under one has to follow it.
enum class Referee : std::uint8_t {
  kOfficial,
  kCol333,    // markers never run out
  kCodinGame  // a blocked player loses; a last marker that makes a row only for the opponent scores nothing
};

struct Rules {
  Variant variant = Variant::kStandard;
  Referee referee = Referee::kOfficial;

  constexpr int winning_score() const { return variant == Variant::kBlitz ? 1 : 3; }
  constexpr int marker_supply() const { return referee == Referee::kCol333 ? kPointCount : kMarkerSupply; }
  constexpr bool operator==(const Rules&) const = default;
};

enum class Outcome : std::uint8_t { kNone, kWhiteWins, kBlackWins, kDraw };

// Why a game is over: enough rings are scored, the markers have run out, or rings cannot move.
enum class Ending : std::uint8_t { kNone, kRings, kMarkers, kBlocked };

constexpr Outcome win_for(Side side) {
  return side == Side::kWhite ? Outcome::kWhiteWins : Outcome::kBlackWins;
}

// "standard" or "blitz"
std::string_view to_string(Variant variant);
Result<Variant> parse_variant(std::string_view name);

// "none", "rings", "markers" or "blocked"
std::string_view to_string(Ending ending);

}  // namespace ringside
