// The lines of a record in UTF-8, whatever its encoding, with room to look ahead.
#pragma once

#include <cstdint>
#include <deque>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "platform/lines.h"

namespace ringside {

// Bounds one line, and also one game with any text before it.
inline constexpr std::size_t kMaxGameBytes = 1 << 20;

// Input that cannot be read past: it is too large, not text, or its device failed.
class UnreadableInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class RecordLines {
 public:
  explicit RecordLines(std::istream& input) : input_(input) {}

  // What is left of the current line, until the next advance(); nothing at the end. Throws UnreadableInput.
  std::optional<std::string_view> peek();
  // These follow a peek() that gave a line.
  void skip(std::size_t bytes);
  void advance();
  // Reads the line afresh in a character set that the record names. False if it is not valid in that. A line
  // in UTF-8 stays as it is, since a record that is pasted or saved again keeps its old name for the set.
  bool decode_as(std::string_view charset);

  // Of the current line, from 1.
  std::size_t number() const { return number_; }
  // The lines in the next kMaxGameBytes or less, up to `count` of them.
  std::vector<std::string_view> look_ahead(std::size_t count);
  // Restarts the count towards kMaxGameBytes.
  void begin_game() { game_bytes_ = 0; }

 private:
  enum class Encoding : std::uint8_t { kUnknown, kBytes, kUtf16Little, kUtf16Big };

  struct Held {
    std::string text;
    std::string bytes;  // while `text` is only a guess at them
    bool is_undecodable = false;
  };

  static Encoding encoding_of(std::string_view first_block);
  std::string decode_utf16(std::string_view block);
  void read_block();
  bool read_line();

  std::istream& input_;
  Encoding encoding_ = Encoding::kUnknown;
  std::u16string half_pair_;  // a surrogate at the end of a block
  LineSplitter splitter_{kMaxGameBytes, LineEnds::kFeedOrReturn};
  std::string fault_;  // why there are no lines after those in `lines_`

  std::deque<Held> lines_;
  std::size_t skipped_ = 0;
  std::size_t number_ = 1;
  std::size_t game_bytes_ = 0;
};

}  // namespace ringside
