// The games in progress, in a file of the tournament's folder for others to watch.
#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "engine/search/limits.h"
#include "records/stored_game.h"

namespace ringside {

// Any thread may call. The file goes with the object.
class LiveGames {
 public:
  using Clocks = PerSide<std::optional<Milliseconds>>;
  static constexpr Milliseconds kInterval{400};

  explicit LiveGames(const std::filesystem::path& folder);
  ~LiveGames();
  LiveGames(const LiveGames&) = delete;
  LiveGames& operator=(const LiveGames&) = delete;

  // The side that acts has just begun to think.
  void update(std::uint64_t slot, const StoredGame& stored, const Clocks& clocks);
  void remove(std::uint64_t slot);
  // To be called at each interval, from one thread. A failure only leaves the file stale.
  void write();

 private:
  struct Entry {
    StoredGame stored;
    Clocks clocks;
    std::chrono::steady_clock::time_point since;
  };

  std::filesystem::path path_;
  std::mutex mutex_;
  std::map<std::uint64_t, Entry> entries_;
};

// A JSON list of the games in progress there, which docs/tournaments.md describes. Nothing if no match is
// running.
std::optional<std::string> read_live_games(const std::filesystem::path& folder);

}  // namespace ringside
