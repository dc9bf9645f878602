// A bot's side of the talk with a referee.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string_view>

#include "platform/lines.h"
#include "platform/result.h"

namespace ringside {

class RefereeLines {
 public:
  static constexpr std::size_t kLongestLine = 4096;

  explicit RefereeLines(std::istream& input) : input_(input) {}

  // The next line that is not blank, trimmed, and valid until the next call. Throws to listen_to_referee() at
  // the end of the input, or at a line that is too long.
  std::string_view next();
  std::uint64_t line_number() const { return lines_.line_number(); }

 private:
  std::istream& input_;
  LineSplitter lines_{kLongestLine};
};

// Runs `bot` until it returns or the input ends, which is how referees stop a bot. A std::runtime_error from
// it becomes an error that names the line read last.
Status listen_to_referee(std::istream& input, const std::function<void(RefereeLines&)>& bot);

}  // namespace ringside
