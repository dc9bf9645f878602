// What a search says as it goes, and at its end.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/eval/value.h"
#include "engine/search/limits.h"
#include "engine/solver/solver.h"

namespace ringside {

// Chances in thousandths, which add up to 1000.
struct WinDrawLoss {
  int win = 0;
  int draw = 0;
  int loss = 0;
};

// For the side that acts.
struct Score {
  int centipoints = 0;      // 100 is an expected result of 75%
  std::optional<int> mate;  // actions to a proven end; negative for the loser

  // From 0, a sure loss, to 1, a sure win.
  double expected_result() const;
};

enum class Bound : std::uint8_t { kExact, kLower, kUpper };

// One of the best actions, and the play expected from it on.
struct Line {
  Value value = 0;  // on the network's scale, which does not depend on the search's effort
  Score score;
  Bound bound = Bound::kExact;
  WinDrawLoss chances;
  int depth = 0;
  int selective_depth = 0;
  std::vector<Action> actions;
};

// What a tree search knows of one of the root's actions.
struct Branch {
  Action action;
  std::uint64_t visits = 0;
  double prior = 0;  // they add up to 1
  Score score;
};

struct SearchReport {
  std::vector<Line> lines;  // best first, up to MultiPV of them; none in a finished game
  std::uint64_t nodes = 0;
  std::chrono::microseconds time{};
  int hash_permille = 0;
  std::optional<Proof> proof{};  // at the end of a search with a `mate` limit
  std::vector<Branch> branches;  // of a tree search, best first

  // No action in a finished game.
  Action best() const { return lines.empty() ? Action() : lines.front().actions.front(); }
};

using ReportCallback = std::function<void(const SearchReport&)>;

}  // namespace ringside
