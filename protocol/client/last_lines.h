// The end of a text that arrives in pieces, in bounded memory.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace ringside {

class LastLines {
 public:
  static constexpr std::size_t kMostLines = 20;
  static constexpr std::size_t kLongestLine = 300;  // the rest of a line is dropped

  void add(std::string_view text);
  // Without their line ends.
  std::vector<std::string> lines() const { return {lines_.begin(), lines_.end()}; }

 private:
  std::deque<std::string> lines_;
  bool is_line_open_ = false;
};

}  // namespace ringside
