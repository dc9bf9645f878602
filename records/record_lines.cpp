#include "records/record_lines.h"

#include <algorithm>
#include <istream>
#include <utility>

#include "platform/text.h"
#include "records/encoding.h"
#include "records/record_text.h"

namespace ringside {
namespace {

constexpr std::size_t kBlockBytes = 1 << 14;
constexpr char kDosEndOfFile = '\x1a';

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

std::string tidied(std::string line) {
  std::erase(line, kDosEndOfFile);
  line = without_colours(std::move(line));
  // Files that were joined have a mark at the start of each part.
  if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
  return line;
}

}  // namespace

std::optional<std::string_view> RecordLines::peek() {
  if (lines_.empty() && !read_line()) {
    if (!fault_.empty()) throw UnreadableInput(fault_);
    return std::nullopt;
  }
  if (game_bytes_ > kMaxGameBytes) throw UnreadableInput("a game is over the limit of 1 MiB");
  return std::string_view(lines_.front().text).substr(skipped_);
}

void RecordLines::skip(std::size_t bytes) {
  skipped_ += bytes;
  game_bytes_ += bytes;
}

void RecordLines::advance() {
  game_bytes_ += lines_.front().text.size() - skipped_ + 1;
  lines_.pop_front();
  skipped_ = 0;
  ++number_;
}

bool RecordLines::decode_as(std::string_view charset) {
  Held& line = lines_.front();
  if (line.bytes.empty()) return !line.is_undecodable;
  std::optional<std::string> text = as_utf8(std::exchange(line.bytes, {}), charset);
  line.is_undecodable = !text;
  if (!text) return false;
  // What was skipped may change its length, but a parenthesis is the same in every character set.
  const std::string_view passed = std::string_view(line.text).substr(0, skipped_);
  auto parentheses = std::ranges::count(passed, '(');
  line.text = tidied(std::move(*text));
  for (skipped_ = 0; parentheses > 0 && skipped_ < line.text.size(); ++skipped_) {
    if (line.text[skipped_] == '(') --parentheses;
  }
  return true;
}

std::vector<std::string_view> RecordLines::look_ahead(std::size_t count) {
  std::vector<std::string_view> ahead;
  for (std::size_t bytes = 0; ahead.size() < count && bytes < kMaxGameBytes; bytes += ahead.back().size()) {
    if (ahead.size() == lines_.size() && !read_line()) break;
    ahead.emplace_back(lines_[ahead.size()].text);
  }
  return ahead;
}

// Without a byte-order mark, UTF-16 shows in the zero half of its first character.
RecordLines::Encoding RecordLines::encoding_of(std::string_view first_block) {
  if (first_block.size() < 2) return Encoding::kBytes;
  if (first_block.starts_with("\xFE\xFF") || first_block[0] == '\0') return Encoding::kUtf16Big;
  if (first_block.starts_with("\xFF\xFE") || first_block[1] == '\0') return Encoding::kUtf16Little;
  return Encoding::kBytes;
}

std::string RecordLines::decode_utf16(std::string_view block) {
  const std::size_t high = encoding_ == Encoding::kUtf16Big ? 0 : 1;
  const auto byte_at = [block](std::size_t index) { return static_cast<unsigned char>(block[index]); };
  std::u16string units = std::exchange(half_pair_, {});
  for (std::size_t index = 0; index + 1 < block.size(); index += 2) {
    units += static_cast<char16_t>(byte_at(index + high) << 8 | byte_at(index + 1 - high));
  }
  if (!units.empty() && units.back() >= 0xd800 && units.back() < 0xdc00) {
    half_pair_ = units.back();
    units.pop_back();
  }
  return as_utf8(units);
}

void RecordLines::read_block() {
  std::string block(kBlockBytes, '\0');
  input_.read(block.data(), kBlockBytes);
  block.resize(static_cast<std::size_t>(input_.gcount()));
  if (input_.bad()) fault_ = "the input cannot be read";
  if (encoding_ == Encoding::kUnknown) encoding_ = encoding_of(block);
  splitter_.add(encoding_ == Encoding::kBytes ? block : decode_utf16(block));
  if (block.empty()) splitter_.close();
}

bool RecordLines::read_line() {
  std::optional<TextLine> line;
  while (fault_.empty() && !(line = splitter_.next()) && !splitter_.is_closed()) read_block();
  if (!line) return false;
  if (line->is_too_long) fault_ = "a line is over the limit of 1 MiB";
  if (line->text.find('\0') != std::string_view::npos) fault_ = "this is not text: it has a zero byte";
  if (!fault_.empty()) return false;
  Held& held = lines_.emplace_back(Held{as_utf8(line->text)});
  // ISO-2022 passes for ASCII, but for its escapes.
  if (held.text != line->text || contains(line->text, "\x1b$")) held.bytes = line->text;
  held.text = tidied(std::move(held.text));
  return true;
}

}  // namespace ringside
