#include "records/record_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <istream>
#include <utility>

#include "platform/charset.h"
#include "platform/text.h"
#include "records/record_text.h"

namespace ringside {
namespace {

constexpr std::size_t kBlockBytes = 1 << 14;
constexpr std::string_view kLostCharacter = "\ufffd";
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

// Nearly every line is, and needs neither decoding nor tidying.
bool is_printable_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char sign) { return sign >= ' ' && sign <= '~'; });
}

std::string tidied(std::string line) {
  std::erase(line, kDosEndOfFile);
  line = without_colours(std::move(line));
  // Files that were joined have a mark at the start of each part.
  if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
  return line;
}

// UTF-16 with no byte order is Windows's.
std::string charset_named(std::string_view name) {
  const std::string charset = to_lower(trim(name));
  return charset == "utf-16" ? "utf-16le" : charset == "utf8" ? "utf-8" : charset;
}

// Bytes that cannot be decoded give what is UTF-8 in them, and a `failure`.
std::string decoded(std::string_view bytes, const std::string& charset, std::string& failure) {
  failure.clear();
  const bool wants_utf8 = charset.empty() || charset == "utf-8";
  if (wants_utf8 && is_utf8(bytes)) return std::string(bytes);
  if (auto text = wants_utf8 ? std::nullopt : decode_charset(bytes, charset)) return std::move(*text);
  std::string text;
  while (!bytes.empty()) {
    const std::string_view character = first_character(bytes);
    text += character.empty() ? kLostCharacter : character;
    bytes.remove_prefix(std::max<std::size_t>(character.size(), 1));
  }
  failure = "this line cannot be read as " + (wants_utf8 ? "UTF-8" : quote(charset));
  return text;
}

}  // namespace

Status check_encoding(std::string_view name) {
  // In UTF-16 these are one character.
  const std::string charset = charset_named(name);
  if (charset.empty() || charset == "utf-8" || decode_charset("aa", charset)) return Ok{};
  return Error{quote(name) + " is not an encoding that this system knows, as windows-1252 and utf-16le are"};
}

RecordLines::RecordLines(std::istream& input, std::string_view encoding, std::string advice)
    : input_(input), encoding_(charset_named(encoding)), advice_(std::move(advice)) {}

void RecordLines::note_losses(std::string_view passed) {
  if (undecoded_ || !contains(passed, kLostCharacter)) return;
  undecoded_ = {number_, fmt::format("{}, so some characters are lost; {}", lines_.front().failure, advice_)};
}

std::optional<std::string_view> RecordLines::peek() {
  if (lines_.empty() && !read_line()) {
    if (!fault_.empty()) throw UnreadableInput(fault_);
    return std::nullopt;
  }
  if (game_bytes_ > kMaxGameBytes) throw UnreadableInput("a game is over the limit of 1 MiB");
  return std::string_view(lines_.front().text).substr(skipped_);
}

void RecordLines::skip(std::size_t bytes) {
  const Line& line = lines_.front();
  if (!line.failure.empty()) note_losses(std::string_view(line.text).substr(skipped_, bytes));
  skipped_ += bytes;
  game_bytes_ += bytes;
}

void RecordLines::advance() {
  skip(lines_.front().text.size() - skipped_);
  ++game_bytes_;
  lines_.pop_front();
  skipped_ = 0;
  ++number_;
}

void RecordLines::decode_as(std::string_view charset) {
  Line& line = lines_.front();
  if (line.bytes.empty()) return;
  if (undecoded_ && undecoded_->line == number_) undecoded_.reset();
  // What was skipped may change its length, but a parenthesis is the same in every character set.
  auto parentheses = std::ranges::count(std::string_view(line.text).substr(0, skipped_), '(');
  line.text = tidied(decoded(std::exchange(line.bytes, {}), charset_named(charset), line.failure));
  for (skipped_ = 0; parentheses > 0 && skipped_ < line.text.size(); ++skipped_) {
    if (line.text[skipped_] == '(') --parentheses;
  }
}

std::optional<std::string_view> RecordLines::ahead(std::size_t index) {
  while (index >= lines_.size()) {
    if (!read_line()) return std::nullopt;
  }
  return std::string_view(lines_[index].text).substr(index == 0 ? skipped_ : 0);
}

std::vector<std::string_view> RecordLines::look_ahead(std::size_t count) {
  std::vector<std::string_view> found;
  for (std::size_t bytes = 0; found.size() < count && bytes < kMaxGameBytes; bytes += found.back().size()) {
    const std::optional<std::string_view> line = ahead(found.size());
    if (!line) break;
    found.push_back(*line);
  }
  return found;
}

void RecordLines::begin_game() {
  game_bytes_ = 0;
  undecoded_.reset();
}

std::string RecordLines::decode_utf16(const std::string& block) {
  std::string bytes = std::exchange(half_pair_, {}) + block.substr(0, block.size() / 2 * 2);
  if (bytes.empty()) return "";
  const auto last_high_byte =
      static_cast<unsigned char>(bytes[bytes.size() - (encoding_ == "utf-16be" ? 2 : 1)]);
  if (last_high_byte >= 0xd8 && last_high_byte < 0xdc) half_pair_ = bytes.substr(bytes.size() - 2);
  bytes.resize(bytes.size() - half_pair_.size());
  const std::optional<std::string> text = decode_charset(bytes, encoding_);
  if (!text) fault_ = fmt::format("the text after this cannot be read as {}; {}", quote(encoding_), advice_);
  return text.value_or("");
}

void RecordLines::read_block() {
  std::string block(kBlockBytes, '\0');
  input_.read(block.data(), kBlockBytes);
  block.resize(static_cast<std::size_t>(input_.gcount()));
  if (input_.bad()) fault_ = "the input cannot be read";
  if (splitter_.size() == 0) {
    if (block.starts_with(kByteOrderMark)) encoding_ = "utf-8";
    if (block.starts_with("\xFF\xFE")) encoding_ = "utf-16le";
    if (block.starts_with("\xFE\xFF")) encoding_ = "utf-16be";
    if (block.starts_with("PK\3\4")) fault_ = "this is a zip file, which has to be unpacked first";
  }
  splitter_.add(is_utf16() ? decode_utf16(block) : block);
  if (block.empty()) splitter_.close();
}

bool RecordLines::read_line() {
  std::optional<TextLine> line;
  while (fault_.empty() && !(line = splitter_.next()) && !splitter_.is_closed()) read_block();
  if (!line) return false;
  if (line->is_too_long) fault_ = "a line is over the limit of 1 MiB";
  if (line->text.find('\0') != std::string_view::npos)
    fault_ = "this is not text: it has a zero byte (if it is UTF-16, " + advice_ + ')';
  if (!fault_.empty()) return false;
  Line& added = lines_.emplace_back();
  if (is_printable_ascii(line->text)) {
    added.text = line->text;
  } else if (is_utf16() || (is_ascii(line->text) && !contains(line->text, "\x1b$"))) {
    // ISO-2022 passes for ASCII, but for its escapes.
    added.text = tidied(std::string(line->text));
  } else {
    added.bytes = line->text;
    added.text = tidied(decoded(line->text, encoding_, added.failure));
  }
  return true;
}

}  // namespace ringside
