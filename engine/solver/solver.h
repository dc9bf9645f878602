// Proving a position won, lost or drawn. Nothing here guesses: no evaluation, and no pruning that can be
// wrong.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/position.h"

namespace ringside {

// More actions than any game has.
inline constexpr int kLongestProof = 250;
// The limit for a proof that a person waits for.
inline constexpr std::uint64_t kDefaultProofNodes = 200'000'000;

enum class Proven : std::uint8_t { kUnknown, kWin, kLoss, kDraw };

// For the side that acts.
struct Proof {
  Proven verdict = Proven::kUnknown;
  // Of a win or a loss: actions to the end, when the winner hurries and the loser delays.
  int distance = 0;
  // Such play, or play that keeps a draw, to the end of the game. Only `keep_going` can cut it short, and
  // never to nothing. Empty for an unknown verdict and in a finished game.
  std::vector<Action> line;
  // Neither side can force a win in fewer actions than this.
  int horizon = 0;
  std::uint64_t nodes = 0;
};

struct SolveLimits {
  // For the verdict. Finding its line may take a few more.
  std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
  // Looks no further ahead than this.
  int actions = kLongestProof;
  // The table starts tiny, and grows with the work up to this size.
  std::size_t table_mebibytes = 64;
  // Legal actions to choose among; empty for all.
  std::vector<Action> choices{};
  // Called with the horizon and the nodes so far, about a thousand nodes apart. False ends the work.
  std::function<bool(const Proof& so_far)> keep_going{};
};

// On the calling thread. The same position and limits always give the same proof.
Proof solve(const Position& position, const SolveLimits& limits = {});

// "win", "loss", "draw" or "unknown"
std::string_view to_string(Proven verdict);
// "win 5", "loss 4", "draw" or "unknown"
std::string to_string(const Proof& proof);

}  // namespace ringside
