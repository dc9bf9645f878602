// Game records, tournaments' games and pictures of positions: the library Ringside::Records.
#pragma once

#include <chrono>
#include <filesystem>
#include <iosfwd>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ringside.h"

namespace ringside::api {

// What a tournament stored of one action, with the score for the side that played it.
struct ActionNote {
  std::optional<int> centipoints;
  std::optional<int> mate;
  std::optional<int> depth;
  std::optional<std::chrono::microseconds> time;
};

// Its main line only. Texts are in UTF-8, and empty if unknown.
struct Game {
  Position start;
  std::vector<std::string> actions;
  std::string white;
  std::string black;
  Outcome outcome = Outcome::kNone;
  std::string termination;                        // such as "rings", "markers", "resignation" or "time"
  std::string date;                               // "2026-03-19", "2026-03" or "2026"
  std::map<std::size_t, std::string> comments{};  // by the number of actions before them
  std::vector<std::pair<std::string, std::string>> tags{};  // the others, such as Event and Round
  std::vector<ActionNote> notes{};  // for each action of a tournament's game; they are not written
};

// Reads records of any format, which it finds from the content, and holds one game at a time.
class GameReader {
 public:
  // A file, a tournament, or a folder with any of those below it. `variant` and `encoding`, such as
  // "windows-1251", are for records that do not state theirs. With no encoding, it is UTF-8.
  explicit GameReader(const std::filesystem::path& path, std::string_view variant = "standard",
                      std::string_view encoding = {});
  // The stream must outlive the reader. Errors start with `name`.
  GameReader(std::istream& input, const std::string& name, std::string_view variant = "standard",
             std::string_view encoding = {});
  ~GameReader();
  GameReader(const GameReader&) = delete;
  GameReader& operator=(const GameReader&) = delete;

  // Nothing at the end. A bad game throws, with its place, and the next call goes on after it.
  std::optional<Game> next();
  // What the last call left out that is no game, such as a file in a folder, or text that it could not
  // decode.
  const std::vector<std::string>& warnings() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// A format is "actions", "official" or "sgf". The text ends with a newline.
std::string write_game(const Game& game, std::string_view format);

// An SVG image, with these actions drawn over the board.
std::string draw_svg(const Position& position, const std::vector<std::string>& actions = {});
// The board in plain text, as UGI's `d` shows it.
std::string draw_text(const Position& position);

}  // namespace ringside::api
