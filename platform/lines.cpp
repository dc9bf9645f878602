#include "platform/lines.h"

#include <array>
#include <istream>
#include <utility>

namespace ringside {

void LineSplitter::add(std::string_view bytes) {
  bytes_.erase(0, start_);
  forgotten_ += start_;
  searched_ -= std::exchange(start_, 0);
  bytes_ += bytes;
}

std::optional<TextLine> LineSplitter::next() {
  while (start_ < bytes_.size()) {
    if (std::exchange(after_return_, false) && bytes_[start_] == '\n') {
      searched_ = ++start_;
      continue;
    }
    while (searched_ < bytes_.size() && !is_line_end(bytes_[searched_])) ++searched_;
    const std::string_view raw = std::string_view(bytes_).substr(start_, searched_ - start_);
    const std::string_view bare = raw.substr(0, raw.size() - (raw.ends_with('\r') ? 1 : 0));
    const bool is_too_long = bare.size() > longest_;
    const TextLine line{is_too_long ? raw : bare, forgotten_ + start_, searched_ < bytes_.size(),
                        is_too_long};
    if (!line.is_ended && !is_too_long && !is_dropping_ && !is_closed_) break;

    if (line.is_ended) after_return_ = bytes_[searched_++] == '\r';
    start_ = searched_;
    if (std::exchange(is_dropping_, !line.is_ended)) continue;
    ++line_number_;
    return line;
  }
  return std::nullopt;
}

std::optional<TextLine> LineSplitter::next(std::istream& input) {
  constexpr std::size_t kPieceBytes = 4096;
  std::array<char, kPieceBytes> piece;
  std::streambuf& source = *input.rdbuf();
  while (true) {
    if (std::optional<TextLine> line = next(); line || is_closed_) return line;
    std::size_t count = 0;
    do {
      const int byte = source.sbumpc();
      is_closed_ = byte == std::streambuf::traits_type::eof();
      if (!is_closed_) piece[count++] = static_cast<char>(byte);
    } while (!is_closed_ && count < piece.size() && !is_line_end(piece[count - 1]));
    add({piece.data(), count});
  }
}

}  // namespace ringside
