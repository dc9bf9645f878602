// Game records, tournaments' games and pictures of positions: the library Ringside::Records.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ringside.h"

namespace ringside::api {

// Its main line only. Texts are in UTF-8, and empty if unknown.
struct Game {
  Position start;
  std::vector<std::string> actions;
  std::string white;
  std::string black;
  Outcome outcome = Outcome::kNone;
  std::string termination;  // such as "rings", "markers", "resignation" or "time"
  std::string date;         // "2026-03-19", "2026-03" or "2026"
};

// Reads records of any format, which it finds from the content, and holds one game at a time.
class GameReader {
 public:
  // A file, or a tournament's folder. `variant` is for games that do not state theirs.
  explicit GameReader(const std::filesystem::path& path, std::string_view variant = "standard");
  // The stream must outlive the reader. Errors start with `name`.
  GameReader(std::istream& input, const std::string& name, std::string_view variant = "standard");
  ~GameReader();
  GameReader(const GameReader&) = delete;
  GameReader& operator=(const GameReader&) = delete;

  // Nothing at the end. A bad game throws, with its place, and the next call goes on after it.
  std::optional<Game> next();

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
