// Small helpers for reading text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "platform/result.h"

namespace ringside {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

std::string to_lower(std::string_view text);
bool equals_ignoring_case(std::string_view left, std::string_view right);

// Without white space at either end, or a byte-order mark at the start.
std::string_view trim(std::string_view text);

// The words between white space. They point into `text`.
std::vector<std::string_view> split_words(std::string_view text);

// The bytes of the first character; empty if the text does not start with valid UTF-8.
std::string_view first_character(std::string_view text);
bool is_utf8(std::string_view text);

// Someone else's text, made fit for a terminal. Control characters that are not `spared` become \x1b or
// \u009b, and bytes that are not UTF-8 become \xe9. JSON whose line feeds are spared keeps its meaning.
std::string escape_controls(std::string_view text, std::string_view spared = "");

// The same for a one-line message: in quotes, and shortened.
std::string quote(std::string_view text);

// Someone else's text, made fit for an HTML element or a quoted attribute.
std::string escape_html(std::string_view text);

// A whole number in [min, max]. The error calls it `what`.
Result<std::int64_t> parse_integer(std::string_view text, std::string_view what, std::int64_t min,
                                   std::int64_t max);
// The same for any number.
Result<double> parse_real(std::string_view text, std::string_view what, double min, double max);

}  // namespace ringside
