// Cutting bytes into lines in bounded memory, whether they come from a file, a pipe or a terminal.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace ringside {

enum class LineEnds : std::uint8_t {
  kFeed,          // LF or CRLF, as programs talk
  kFeedOrReturn,  // also CR alone, as some editors save a file
};

struct TextLine {
  std::string_view text;     // without its line end; valid until the splitter is next used
  std::uint64_t start = 0;   // how many bytes came before it
  bool is_ended = false;     // by a line end, which the last line of all may lack
  bool is_too_long = false;  // then `text` may be only its beginning, but is itself over the limit
};

class LineSplitter {
 public:
  explicit LineSplitter(std::size_t longest, LineEnds ends = LineEnds::kFeed)
      : longest_(longest), ends_(ends) {}

  // Call these only once next() has no line to give.
  void add(std::string_view bytes);
  void close() { is_closed_ = true; }

  // Nothing until more is added. A line that is too long is given as soon as that is clear, since it may
  // never end, and the rest of it is dropped.
  std::optional<TextLine> next();
  // Takes what it needs from `input`, and nothing past the line, so it never waits for a later one. Nothing
  // at the end of the input.
  std::optional<TextLine> next(std::istream& input);

  bool is_closed() const { return is_closed_; }
  // Of the line given last, from 1.
  std::uint64_t line_number() const { return line_number_; }
  // All that has been added.
  std::uint64_t size() const { return forgotten_ + bytes_.size(); }

 private:
  bool is_line_end(char byte) const {
    return byte == '\n' || (byte == '\r' && ends_ == LineEnds::kFeedOrReturn);
  }

  std::size_t longest_;
  LineEnds ends_;
  std::string bytes_;
  std::size_t start_ = 0;        // of the next line, in bytes_
  std::size_t searched_ = 0;     // there is no line end from start_ up to here
  std::uint64_t forgotten_ = 0;  // the bytes before bytes_
  std::uint64_t line_number_ = 0;
  bool after_return_ = false;
  bool is_dropping_ = false;
  bool is_closed_ = false;
};

}  // namespace ringside
