// Making training data by letting the engine play itself.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "platform/result.h"

namespace ringside::training {

struct SelfPlaySettings {
  std::string path;
  std::uint32_t games = 1000;  // over all shards
  std::uint32_t shard = 0;     // from 0
  std::uint32_t shard_count = 1;
  std::uint64_t nodes = 1000;  // for each action; 0 plays at random and needs no network
  std::uint64_t seed = 1;
  int blitz_percent = 8;
  int threads = 1;
  std::string network;  // empty for the embedded one
};

struct SelfPlayProgress {
  std::uint64_t games = 0;
  std::uint64_t games_wanted = 0;
  std::uint64_t positions = 0;
};

// Appends to the file the games that it still lacks. A game depends only on the settings and its number,
// never on threads, shards or restarts. `on_progress` is called at the start and after each game, by one
// thread at a time.
Result<SelfPlayProgress> run_self_play(const SelfPlaySettings& settings,
                                       const std::function<void(const SelfPlayProgress&)>& on_progress);

}  // namespace ringside::training
