// The games of a tournament as they are stored: one JSON object on each line.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/lines.h"
#include "records/record.h"

namespace ringside {

// Its name within a tournament's folder.
inline constexpr std::string_view kGamesFileName = "games.jsonl";

// The rules' three endings, the forfeits, and a result that the referee gave.
enum class MatchEnding : std::uint8_t { kRings, kMarkers, kBlocked, kTime, kCrash, kIllegal, kAdjudication };

inline constexpr std::array<std::string_view, 7> kMatchEndingNames = {
    "rings", "markers", "blocked", "time", "crash", "illegal", "adjudication"};

constexpr std::string_view to_string(MatchEnding ending) {
  return kMatchEndingNames[static_cast<std::size_t>(ending)];
}
constexpr bool is_forfeit(MatchEnding ending) {
  return ending >= MatchEnding::kTime && ending <= MatchEnding::kIllegal;
}

// How the rules ended a finished game.
MatchEnding match_ending_of(const Position& last);

// People know a game by its place in the file, from 1, which is not stored.
struct StoredGame {
  std::uint64_t slot = 1;  // its place in the schedule, from 1
  PerSide<std::string> names;
  Game game;
  std::size_t opening_length = 0;  // the actions up to the last that the players did not choose
  Outcome outcome = Outcome::kNone;
  MatchEnding ending = MatchEnding::kRings;
  std::string cause;  // of a forfeit or an adjudication
  PerSide<std::chrono::milliseconds> time_used;
  std::vector<ActionNote> notes;  // one for each action; or none at all
  std::vector<std::string>
      last_errors;          // the end of the standard error of an engine that crashed or fell silent
  std::uint64_t round = 0;  // from 1; 0 if it is unknown
  std::string ended;        // in UTC, like "2026-03-19T19:37:27Z"; empty if it is unknown

  bool operator==(const StoredGame&) const = default;
};

// Ends with a line feed.
std::string to_stored_line(const StoredGame& stored);
// Replays the game, and refuses a result that does not follow from it.
Result<StoredGame> parse_stored_game(std::string_view line);
// Whether the line is the start of a game, as a kill can leave it.
bool is_cut_short(std::string_view line);

Record record_of(StoredGame stored);

// Reads a games file in constant memory. A last line that a kill cut short is passed over.
class StoredGameReader {
 public:
  static constexpr std::size_t kLongestLine = std::size_t{1} << 16;

  explicit StoredGameReader(std::istream& input) : input_(input) {}

  // Nothing at the end. An error starts with "line N: ", and reading can go on after it.
  std::optional<Result<StoredGame>> next();
  // The size of what has been read, without a line that was cut short.
  std::uint64_t intact_size() const { return intact_size_; }

 private:
  std::istream& input_;
  LineSplitter lines_{kLongestLine, LineEnds::kFeedOrReturn};
  bool has_ended_ = false;
  std::uint64_t intact_size_ = 0;
};

}  // namespace ringside
