// Text as people save it, and their names as we write them.
#pragma once

#include <string>
#include <string_view>

#include "platform/text.h"

namespace ringside {

bool is_ascii(std::string_view text);

// Undoes a word processor's work: its dashes, quotation marks, spaces and the like become ASCII.
std::string without_typography(std::string_view text);

// Puts a backslash before each backslash and each of `special`, and then does as escape_controls().
std::string escape(std::string_view text, std::string_view special, std::string_view spared = "");
// If `only` names some characters, a backslash before any other stays.
std::string unescape(std::string_view text, std::string_view only = "");
// Where one of `wanted` first stands with no backslash before it, or npos.
std::size_t find_unescaped(std::string_view text, std::string_view wanted);

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
constexpr bool is_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace ringside
