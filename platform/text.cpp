#include "platform/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <locale>
#include <sstream>

namespace ringside {
namespace {

constexpr std::string_view kWhiteSpace = " \t\r\n\v\f";
constexpr std::size_t kLongestQuote = 80;

char lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter; }

}  // namespace

std::string to_lower(std::string_view text) {
  std::string result(text);
  std::transform(result.begin(), result.end(), result.begin(), lower);
  return result;
}

bool equals_ignoring_case(std::string_view left, std::string_view right) {
  return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                    [](char one, char other) { return lower(one) == lower(other); });
}

std::string_view trim(std::string_view text) {
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  const std::size_t first = text.find_first_not_of(kWhiteSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kWhiteSpace) - first + 1);
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  text = trim(text);
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(kWhiteSpace, start), text.size());
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(kWhiteSpace, end);
  }
  return words;
}

std::string_view first_character(std::string_view text) {
  if (text.empty()) return {};
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return text.substr(0, 1);
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return {};
  std::uint32_t code = lead & (0x7fU >> length);
  for (const unsigned char byte : text.substr(1, length - 1)) {
    if (byte >> 6 != 2) return {};
    code = code << 6 | (byte & 0x3fU);
  }
  const bool is_shortest = code >= (length == 2 ? 0x80U : length == 3 ? 0x800U : 0x10000U);
  const bool is_surrogate = code >= 0xd800 && code < 0xe000;
  return is_shortest && !is_surrogate && code <= 0x10ffff ? text.substr(0, length) : std::string_view();
}

bool is_utf8(std::string_view text) {
  while (const std::size_t length = first_character(text).size()) text.remove_prefix(length);
  return text.empty();
}

std::string escape_controls(std::string_view text, std::string_view spared) {
  std::string escaped;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    const auto lead = static_cast<unsigned char>(text.front());
    if (character.empty() || (lead < ' ' && spared.find(text.front()) == std::string_view::npos)) {
      escaped += fmt::format("\\x{:02x}", lead);
    } else if (character >= "\x7f" && character <= "\xc2\x9f") {
      escaped += fmt::format("\\u{:04x}", static_cast<unsigned char>(character.back()));
    } else {
      escaped += character;
    }
    text.remove_prefix(std::max<std::size_t>(character.size(), 1));
  }
  return escaped;
}

std::string quote(std::string_view text) {
  std::size_t length = 0;
  while (length < std::min(text.size(), kLongestQuote))
    length += std::max<std::size_t>(first_character(text.substr(length)).size(), 1);
  return '\'' + escape_controls(text.substr(0, length)) + (length < text.size() ? "...'" : "'");
}

std::string escape_html(std::string_view text) {
  std::string html;
  for (const char letter : text) {
    switch (letter) {
      case '&': html += "&amp;"; break;
      case '<': html += "&lt;"; break;
      case '>': html += "&gt;"; break;
      case '"': html += "&quot;"; break;
      case '\'': html += "&#39;"; break;
      default: html += letter;
    }
  }
  return html;
}

Result<std::int64_t> parse_integer(std::string_view text, std::string_view what, std::int64_t min,
                                   std::int64_t max) {
  std::int64_t value = 0;
  const char* end = text.data() + text.size();
  const auto parsed = std::from_chars(text.data(), end, value);
  if (parsed.ec != std::errc{} || parsed.ptr != end || value < min || value > max) {
    return Error{fmt::format("{} must be a whole number from {} to {}, not {}", what, min, max, quote(text))};
  }
  return value;
}

Result<double> parse_real(std::string_view text, std::string_view what, double min, double max) {
  // libc++ has std::from_chars for a double only from version 20. A stream takes more forms than are wanted.
  const bool is_decimal = text.find_first_not_of("0123456789.eE+-") == text.npos && !text.starts_with('+');
  std::istringstream input{std::string(text)};
  input.imbue(std::locale::classic());
  double value = 0;
  if (is_decimal && input >> value && input.eof() && value >= min && value <= max) return value;
  return Error{fmt::format("{} must be a number from {} to {}, not {}", what, min, max, quote(text))};
}

}  // namespace ringside
