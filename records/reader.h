// Reading game records in any format that we know, which is found from the content.
#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/record.h"

namespace ringside {

class Draft;
class RecordLines;

// A format that a higher layer owns. Its functions are like those in formats.h.
struct OtherFormat {
  std::string_view name;
  bool (*looks_like)(std::string_view line);
  void (*read)(RecordLines& lines, Draft& draft);
};

// Holds one game at a time, however long the input is.
class RecordReader {
 public:
  // Errors start with `name` and a line number. `variant` is for games that do not state theirs.
  RecordReader(std::istream& input, std::string name, Variant variant = Variant::kStandard,
               const OtherFormat* other = nullptr);
  ~RecordReader();
  RecordReader(const RecordReader&) = delete;
  RecordReader& operator=(const RecordReader&) = delete;

  // A game, or the reason that it is bad, after which reading goes on with the next; nothing at the end.
  // Input that holds no game at all gives one error. A line that is only a position string is a game with no
  // actions.
  std::optional<Result<Record>> next();

  // "name:line", where the game given last began.
  std::string place() const;
  // False after the error for input that holds no game.
  bool has_met_game() const;
  // What was left out of the game given last, though the game is good.
  const std::vector<std::string>& warnings() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Every game in `text`, good or bad; never empty.
std::vector<Result<Record>> read_records(std::string_view text, std::string name = "record");

}  // namespace ringside
