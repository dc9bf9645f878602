// Playing games several at a time, for a tournament or for the tuner.
#pragma once

#include <filesystem>
#include <functional>

#include "match/engine_files.h"
#include "match/log.h"
#include "match/referee.h"

namespace ringside {

struct RunOptions {
  int concurrency = 1;
  // If given, an engine whose files have changed is not started again, and the run fails.
  const EngineFiles* files = nullptr;
  MatchLog* log = nullptr;
  // Once for each different warning.
  std::function<void(const std::string&)> on_warning;
};

struct GameToPlay {
  std::uint64_t slot = 1;  // from 1
  std::uint64_t round = 1;
  PerSide<Player> players;
  Opening opening;
  std::optional<Adjudication> adjudication;
};

// No two calls of these and of on_warning overlap.
struct GameQueue {
  std::uint64_t size = 0;  // at most
  std::function<std::optional<GameToPlay>()> take;
  std::function<void(const StoredGame&)> store;
};

// Returns once the queue is empty or `stop` is raised; the games in progress then are dropped. A game during
// which this process was suspended is played again. The games in progress are shown in `folder`. No child is
// left running, even when it throws; it raises `stop` itself then.
void play_games(const GameQueue& queue, const std::filesystem::path& folder, const RunOptions& options,
                const Interruption& stop);

}  // namespace ringside
