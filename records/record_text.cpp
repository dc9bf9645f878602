#include "records/record_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

namespace ringside {
namespace {

struct Replacement {
  std::string_view typographic;
  std::string_view plain;
};

constexpr std::array<Replacement, 7> kReplacements = {{
    {"\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63\uff0d", "-"},
    {"\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " "},
    {"\u00ad\u200b\u200e\u200f\u2060\ufeff", ""},
    {"“”„", "\""},
    {"×", "x"},
    {"½", "1/2"},
    {"…", "..."},
}};

// The number in "x1b" or "u009b", which escape_controls() writes after a backslash.
std::optional<unsigned> code_after(std::string_view prefix, std::string_view text) {
  if (!text.starts_with(prefix) || text.size() < prefix.size() + 2) return std::nullopt;
  const char* digits = text.data() + prefix.size();
  unsigned code = 0;
  return std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2 ? std::optional(code) : std::nullopt;
}

}  // namespace

bool is_ascii(std::string_view text) {
  return std::ranges::none_of(text, [](unsigned char byte) { return byte >= 0x80; });
}

std::string without_typography(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::string plain;
  while (!text.empty()) {
    const std::string_view character = text.substr(0, std::max<std::size_t>(first_character(text).size(), 1));
    const auto replacement = std::ranges::find_if(kReplacements, [character](const Replacement& each) {
      return character.size() > 1 && contains(each.typographic, character);
    });
    plain += replacement == kReplacements.end() ? character : replacement->plain;
    text.remove_prefix(character.size());
  }
  return plain;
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
  if (text.find('\\') == std::string_view::npos) return std::string(text);
  std::string plain;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (text[index] != '\\' || index + 1 == text.size()) {
      plain += text[index];
      continue;
    }
    const std::string_view rest = text.substr(++index);
    if (const auto ascii = code_after("x", rest); ascii && *ascii < 0x80) {
      plain += static_cast<char>(*ascii);
      index += 2;
    } else if (const auto control = code_after("u00", rest); control && *control >= 0x7f && *control < 0xa0) {
      if (*control >= 0x80) plain += '\xc2';
      plain += static_cast<char>(*control);
      index += 4;
    } else {
      if (!only.empty() && only.find(rest.front()) == std::string_view::npos) plain += '\\';
      plain += rest.front();
    }
  }
  return plain;
}

std::size_t find_unescaped(std::string_view text, std::string_view wanted) {
  for (std::size_t index = 0;; ++index) {
    index = wanted.size() == 1 ? text.find(wanted.front(), index) : text.find_first_of(wanted, index);
    if (index == std::string_view::npos) return index;
    std::size_t backslashes = 0;
    while (backslashes < index && text[index - backslashes - 1] == '\\') ++backslashes;
    if (backslashes % 2 == 0) return index;
  }
}

}  // namespace ringside
