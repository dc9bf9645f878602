// The lines of a record in UTF-8, whatever its encoding and line ends.
#pragma once

#include <cstdint>
#include <deque>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace ringside {

// Bounds one line, and also one game with any text before it.
inline constexpr std::size_t kMaxGameBytes = 1 << 20;

// Input that cannot be read past: it is too large, not text, or its device failed.
class UnreadableInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class LineReader {
 public:
  explicit LineReader(std::istream& input) : input_(input) {}

  // What is left of the current line, until the next advance(); nothing at the end. Throws UnreadableInput.
  std::optional<std::string_view> peek();
  // These follow a peek() that gave a line.
  void skip(std::size_t bytes);
  void advance();

  // Of the current line, from 1.
  std::size_t number() const { return number_; }
  // The lines in the next kMaxGameBytes or less, up to `count` of them.
  std::vector<std::string_view> look_ahead(std::size_t count);
  // Restarts the count towards kMaxGameBytes.
  void begin_game() { game_bytes_ = 0; }

 private:
  enum class Encoding : std::uint8_t { kUnknown, kBytes, kUtf16Little, kUtf16Big };
  static constexpr int kEnd = -1;

  bool refill();
  int next_byte();
  int next_utf16_unit();
  void detect_encoding();
  template <typename Text, typename NextUnit>
  bool read_units(NextUnit next_unit);
  bool read_line();

  std::istream& input_;
  std::string block_;
  std::size_t block_used_ = 0;
  Encoding encoding_ = Encoding::kUnknown;
  bool after_return_ = false;
  std::string fault_;  // why there are no lines after those in `lines_`

  std::deque<std::string> lines_;
  std::size_t skipped_ = 0;
  std::size_t number_ = 1;
  std::size_t game_bytes_ = 0;
};

}  // namespace ringside
