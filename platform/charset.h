// Text in an older character set, which the system knows how to read.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ringside {

// The text in UTF-8. Nothing if the system lacks the character set, or the bytes are not valid in it. Its
// name is in lower case, like "cp932" or "iso-8859-5".
std::optional<std::string> decode_charset(std::string_view bytes, const std::string& charset);

}  // namespace ringside
