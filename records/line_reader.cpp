#include "records/line_reader.h"

#include <algorithm>
#include <istream>

#include "platform/text.h"
#include "records/record_text.h"

namespace ringside {
namespace {

constexpr std::size_t kBlockBytes = 1 << 14;
constexpr int kDosEndOfFile = 0x1a;

// A log that was saved from a terminal may have its colour codes.
std::string without_colours(std::string line) {
  constexpr std::string_view kOpening = "\x1b[";
  if (!contains(line, kOpening)) return line;
  std::string plain;
  for (std::size_t index = 0; index < line.size(); ++index) {
    const bool is_code = line.compare(index, kOpening.size(), kOpening) == 0;
    if (!is_code) plain += line[index];
    if (is_code)
      index = std::min(line.find_first_not_of("0123456789;", index + kOpening.size()), line.size());
  }
  return plain;
}

}  // namespace

std::optional<std::string_view> LineReader::peek() {
  if (lines_.empty() && !read_line()) {
    if (!fault_.empty()) throw UnreadableInput(fault_);
    return std::nullopt;
  }
  if (game_bytes_ > kMaxGameBytes) throw UnreadableInput("a game is over the limit of 1 MiB");
  return std::string_view(lines_.front()).substr(skipped_);
}

void LineReader::skip(std::size_t bytes) {
  skipped_ += bytes;
  game_bytes_ += bytes;
}

void LineReader::advance() {
  game_bytes_ += lines_.front().size() - skipped_ + 1;
  lines_.pop_front();
  skipped_ = 0;
  ++number_;
}

std::vector<std::string_view> LineReader::look_ahead(std::size_t count) {
  std::vector<std::string_view> ahead;
  for (std::size_t bytes = 0; ahead.size() < count && bytes < kMaxGameBytes; bytes += ahead.back().size()) {
    if (ahead.size() == lines_.size() && !read_line()) break;
    ahead.emplace_back(lines_[ahead.size()]);
  }
  return ahead;
}

bool LineReader::refill() {
  block_.resize(kBlockBytes);
  input_.read(block_.data(), kBlockBytes);
  block_.resize(static_cast<std::size_t>(input_.gcount()));
  block_used_ = 0;
  if (input_.bad()) fault_ = "the input cannot be read";
  return !block_.empty();
}

int LineReader::next_byte() {
  if (block_used_ == block_.size() && !refill()) return kEnd;
  return static_cast<unsigned char>(block_[block_used_++]);
}

int LineReader::next_utf16_unit() {
  const int first = next_byte();
  const int second = next_byte();
  if (second == kEnd) return kEnd;
  return encoding_ == Encoding::kUtf16Little ? second << 8 | first : first << 8 | second;
}

// Without a byte-order mark, UTF-16 shows in the zero half of its first character.
void LineReader::detect_encoding() {
  encoding_ = Encoding::kBytes;
  if (!refill() || block_.size() < 2) return;
  if (block_.starts_with("\xFF\xFE") || block_[1] == '\0') encoding_ = Encoding::kUtf16Little;
  if (block_.starts_with("\xFE\xFF") || block_[0] == '\0') encoding_ = Encoding::kUtf16Big;
}

template <typename Text, typename NextUnit>
bool LineReader::read_units(NextUnit next_unit) {
  Text text;
  int unit = next_unit();
  if (after_return_ && unit == '\n') unit = next_unit();
  if (unit == kEnd) return false;
  for (; unit != kEnd && unit != '\n' && unit != '\r'; unit = next_unit()) {
    if (unit == 0) fault_ = "this is not text: it has a zero byte";
    if (text.size() == kMaxGameBytes) fault_ = "a line is over the limit of 1 MiB";
    if (!fault_.empty()) return false;
    if (unit != kDosEndOfFile) text += static_cast<typename Text::value_type>(unit);
  }
  after_return_ = unit == '\r';
  // Files that were joined have a mark at the start of each part.
  std::string& line = lines_.emplace_back(without_colours(as_utf8(std::move(text))));
  if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
  return true;
}

bool LineReader::read_line() {
  if (encoding_ == Encoding::kUnknown) detect_encoding();
  if (!fault_.empty()) return false;
  if (encoding_ == Encoding::kBytes) return read_units<std::string>([this] { return next_byte(); });
  return read_units<std::u16string>([this] { return next_utf16_unit(); });
}

}  // namespace ringside
