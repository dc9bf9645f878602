// Turning the bytes of a file into UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ringside {

bool is_utf8(std::string_view bytes);

// Bytes that are not UTF-8 are taken as Windows-1252, which includes Latin-1.
std::string as_utf8(std::string_view bytes);
std::string as_utf8(std::u16string_view units);
// Bytes in the character set that a file names. Nothing if that is unknown, or they are not valid in it.
std::optional<std::string> as_utf8(std::string_view bytes, std::string_view charset);

}  // namespace ringside
