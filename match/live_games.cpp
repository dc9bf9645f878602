#include "match/live_games.h"

#include <fstream>
#include <nlohmann/json.hpp>

#include "engine/rules/position_string.h"
#include "engine/support/binary_file.h"

namespace ringside {
namespace {

constexpr const char* kLiveFileName = ".live.json";
constexpr std::size_t kLargestLiveFile = std::size_t{4} << 20;
// A match that is killed leaves its file behind.
constexpr std::chrono::seconds kStaleAfter{10};

const char* key_of_side(Side side) { return side == Side::kWhite ? "white" : "black"; }

// Each side's last score, for that side.
PerSide<std::string> last_scores(const StoredGame& stored) {
  PerSide<std::string> scores;
  Position position = stored.game.start();
  for (std::size_t index = 0; index < stored.notes.size(); ++index) {
    if (!stored.notes[index].score.empty()) scores[position.actor()] = stored.notes[index].score;
    position.play(stored.game.actions()[index]);
  }
  return scores;
}

}  // namespace

LiveGames::LiveGames(const std::filesystem::path& folder) : path_(folder / kLiveFileName) {}

LiveGames::~LiveGames() {
  std::error_code ignored;
  std::filesystem::remove(path_, ignored);
}

void LiveGames::update(std::uint64_t slot, const StoredGame& stored, const Clocks& clocks) {
  const std::lock_guard lock(mutex_);
  Entry& entry = entries_[slot];
  entry.stored = stored;
  entry.clocks = clocks;
  entry.since = std::chrono::steady_clock::now();
}

void LiveGames::remove(std::uint64_t slot) {
  const std::lock_guard lock(mutex_);
  entries_.erase(slot);
}

void LiveGames::write() {
  using nlohmann::ordered_json;
  std::unique_lock lock(mutex_);
  const std::map<std::uint64_t, Entry> entries = entries_;
  lock.unlock();

  ordered_json games = ordered_json::array();
  for (const auto& [slot, entry] : entries) {
    const Game& game = entry.stored.game;
    const PerSide<std::string> scores = last_scores(entry.stored);
    ordered_json object = {{"slot", slot},
                           {"variant", to_string(game.start().rules().variant)},
                           {"start", to_string(game.start())},
                           {"actions", to_string(game.actions())},
                           {"position", to_string(game.position())},
                           {"actor", key_of_side(game.position().actor())}};
    for (const Side side : kSides) {
      std::optional<Milliseconds> clock = entry.clocks[side];
      if (clock && side == game.position().actor())
        *clock -= std::chrono::round<Milliseconds>(std::chrono::steady_clock::now() - entry.since);
      object[key_of_side(side)] = {
          {"name", entry.stored.names[side]},
          {"clock_ms", clock ? ordered_json(clock->count()) : ordered_json()},
          {"score", scores[side].empty() ? ordered_json() : ordered_json(scores[side])}};
    }
    games.push_back(std::move(object));
  }
  // Not replace_file(), which waits for the disk.
  const std::filesystem::path next = path_.string() + ".part";
  std::error_code failure;
  const bool is_written = (std::ofstream(next, std::ios::binary) << games.dump() << std::flush).good();
  if (is_written) std::filesystem::rename(next, path_, failure);
  if (!is_written || failure) std::filesystem::remove(next, failure);
}

std::optional<std::string> read_live_games(const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / kLiveFileName;
  std::error_code failure;
  const std::filesystem::file_time_type written = std::filesystem::last_write_time(path, failure);
  if (failure || std::filesystem::file_time_type::clock::now() - written > kStaleAfter) return std::nullopt;
  Result<std::string> text = read_whole_file(path.string(), kLargestLiveFile);
  return text ? std::optional(std::move(*text)) : std::nullopt;
}

}  // namespace ringside
