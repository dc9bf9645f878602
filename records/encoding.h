// Turning the bytes of a file into UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace ringside {

bool is_utf8(std::string_view bytes);

// Bytes that are not UTF-8 are taken as Windows-1252, which includes Latin-1.
std::string as_utf8(std::string_view bytes);
std::string as_utf8(std::u16string_view units);

}  // namespace ringside
