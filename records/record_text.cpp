#include "records/record_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/nowide/utf/utf.hpp>
#include <charconv>

#include "records/encoding.h"

namespace ringside {
namespace {

namespace utf = boost::nowide::utf;

struct Replacement {
  std::u32string_view typographic;
  std::string_view plain;
};

constexpr std::array<Replacement, 7> kReplacements = {{
    {U"\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63\uff0d", "-"},
    {U"\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " "},
    {U"\u00ad\u200b\u200e\u200f\u2060\ufeff", ""},
    {U"“”„", "\""},
    {U"×", "x"},
    {U"½", "1/2"},
    {U"…", "..."},
}};

}  // namespace

bool is_ascii(std::string_view text) {
  return std::ranges::none_of(text, [](unsigned char byte) { return byte >= 0x80; });
}

std::string without_typography(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::string plain;
  for (auto next = text.begin(); next != text.end();) {
    const auto start = next;
    const char32_t letter = utf::utf_traits<char>::decode(next, text.end());
    const auto replacement = std::ranges::find_if(kReplacements, [letter](const Replacement& each) {
      return each.typographic.find(letter) != std::u32string_view::npos;
    });
    plain += replacement == kReplacements.end() ? std::string_view(start, next) : replacement->plain;
  }
  return plain;
}

std::string escape_controls(std::string_view text, std::string_view spared) {
  std::string escaped;
  for (const char letter : as_utf8(text)) {
    const bool is_control = static_cast<unsigned char>(letter) < ' ' || letter == '\x7f';
    if (is_control && spared.find(letter) == std::string_view::npos) {
      escaped += fmt::format("\\x{:02x}", static_cast<int>(letter));
    } else {
      escaped += letter;
    }
  }
  return escaped;
}

std::string escape(std::string_view text, std::string_view special, std::string_view spared) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '\\' || special.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escape_controls(escaped, spared);
}

std::string unescape(std::string_view text, std::string_view only) {
  std::string plain;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (text[index] != '\\' || index + 1 == text.size()) {
      plain += text[index];
      continue;
    }
    const std::string_view digits = text.substr(++index + 1, 2);
    unsigned code = 0;
    const char* end = digits.data() + digits.size();
    const bool is_code = text[index] == 'x' && digits.size() == 2 &&
                         std::from_chars(digits.data(), end, code, 16).ptr == end && code < 0x80;
    if (!is_code && !only.empty() && only.find(text[index]) == std::string_view::npos) plain += '\\';
    plain += is_code ? static_cast<char>(code) : text[index];
    if (is_code) index += digits.size();
  }
  return plain;
}

std::size_t find_unescaped(std::string_view text, char wanted) {
  for (std::size_t index = 0; index < text.size(); index += text[index] == '\\' ? 2 : 1) {
    if (text[index] == wanted) return index;
  }
  return std::string_view::npos;
}

}  // namespace ringside
