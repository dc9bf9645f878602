// What the system knows of character sets and alphabets.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ringside {

// The text in UTF-8. Nothing if the system lacks the character set, or the bytes are not valid in it. Its
// name is in lower case, like "windows-1251", "shift_jis" or "utf-16le".
std::optional<std::string> decode_charset(std::string_view bytes, const std::string& charset);

// UTF-8 in which the letters of every alphabet are in lower case.
std::string fold_case(std::string_view text);

}  // namespace ringside
