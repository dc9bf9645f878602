#include "protocol/client/last_lines.h"

namespace ringside {

void LastLines::add(std::string_view text) {
  while (!text.empty()) {
    if (!is_line_open_) lines_.emplace_back();
    if (lines_.size() > kMostLines) lines_.pop_front();
    std::string& line = lines_.back();
    const std::size_t end = text.find('\n');
    line += text.substr(0, end).substr(0, kLongestLine - line.size());
    is_line_open_ = end == std::string_view::npos;
    if (is_line_open_) return;
    if (line.ends_with('\r')) line.pop_back();
    text.remove_prefix(end + 1);
  }
}

}  // namespace ringside
