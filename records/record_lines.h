// The lines of a record in UTF-8, whatever its encoding, with room to look ahead.
#pragma once

#include <deque>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "platform/lines.h"
#include "platform/result.h"

namespace ringside {

// Bounds one line, and also one game with any text before it.
inline constexpr std::size_t kMaxGameBytes = 1 << 20;

// Whether the system knows this encoding, such as "windows-1251".
Status check_encoding(std::string_view name);

// Input that cannot be read past: it is too large, not text, or its device failed.
class UnreadableInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class RecordLines {
 public:
  struct Undecoded {
    std::size_t line = 0;
    std::string message;
  };

  // A byte-order mark overrules `encoding`, which may be empty. `advice` ends the messages about decoding.
  RecordLines(std::istream& input, std::string_view encoding, std::string advice);

  // What is left of the current line, until the next advance(); nothing at the end. Throws UnreadableInput.
  std::optional<std::string_view> peek();
  // These follow a peek() that gave a line.
  void skip(std::size_t bytes);
  void advance();
  // Skips that much, or advances if it is all of the line.
  void pass(std::size_t bytes) { bytes < peek()->size() ? skip(bytes) : advance(); }
  // Decodes the line afresh, in a character set that the record declares.
  void decode_as(std::string_view charset);

  // Whether a byte-order mark or the caller has named one for the whole input.
  bool has_encoding() const { return !encoding_.empty(); }
  // The game's first line that has lost characters.
  const std::optional<Undecoded>& undecoded() const { return undecoded_; }
  // Of the current line, from 1.
  std::size_t number() const { return number_; }
  // What is left of the current line for 0, the next line for 1, and so on.
  std::optional<std::string_view> ahead(std::size_t index);
  // The lines in the next kMaxGameBytes or less, up to `count` of them.
  std::vector<std::string_view> look_ahead(std::size_t count);
  // Restarts the count towards kMaxGameBytes, and forgets undecoded().
  void begin_game();

 private:
  struct Line {
    std::string text;
    std::string bytes;    // unless they are plain ASCII, or decode_as() has had them
    std::string failure;  // why `text` has lost characters
  };

  bool is_utf16() const { return encoding_.starts_with("utf-16"); }
  void note_losses(std::string_view passed);
  std::string decode_utf16(const std::string& block);
  void read_block();
  bool read_line();

  std::istream& input_;
  std::string encoding_;
  std::string advice_;
  std::string half_pair_;  // a surrogate at the end of a block
  LineSplitter splitter_{kMaxGameBytes, LineEnds::kFeedOrReturn};
  std::string fault_;  // why there are no lines after those in `lines_`

  std::deque<Line> lines_;
  std::size_t skipped_ = 0;
  std::size_t number_ = 1;
  std::size_t game_bytes_ = 0;
  std::optional<Undecoded> undecoded_;
};

}  // namespace ringside
