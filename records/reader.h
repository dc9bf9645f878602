// Reading game records in any format that we know, which is found from the content.
#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/record.h"
#include "records/record_lines.h"

namespace ringside {

struct ReadOptions {
  Variant variant = Variant::kStandard;  // for games that do not state theirs
  // Such as "windows-1251". A byte-order mark overrules it. With neither, SGF's CA or else UTF-8 is taken.
  std::string encoding;
  // What a person can do about text that was not decoded.
  std::string encoding_advice = "give the file's encoding with --encoding, such as windows-1252 or utf-16le";
  // Leaves out comments, and a tournament's scores, depths and times, which are slow to read.
  bool skips_notes = false;
};

// Holds one game at a time, however long the input is. The format may change from one game to the next.
class RecordReader {
 public:
  // Errors start with `name` and a line number. Pasted text has no name.
  RecordReader(std::istream& input, std::string name, const ReadOptions& options = {});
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
  // Whether the game given last is a line of an action list.
  bool is_in_action_list() const;
  // What was left out of the game given last, though the game is good.
  const std::vector<std::string>& warnings() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Every game in `text`, good or bad; never empty.
std::vector<Result<Record>> read_records(std::string_view text, std::string name = "record");

}  // namespace ringside
