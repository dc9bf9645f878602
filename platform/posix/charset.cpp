#include "platform/charset.h"

#include <iconv.h>

#include <cstdint>

namespace ringside {

std::optional<std::string> decode_charset(std::string_view bytes, const std::string& charset) {
  constexpr std::size_t kMostGrowth = 4;
  std::string input(bytes);
  std::string text(kMostGrowth * bytes.size(), '\0');
  char* from = input.data();
  char* to = text.data();
  std::size_t unread = input.size();
  std::size_t room = text.size();

  iconv_t converter = iconv_open("UTF-8", charset.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  // Some character sets hold a letter back until they know that no accent follows.
  const bool is_valid = iconv(converter, &from, &unread, &to, &room) == 0 &&
                        iconv(converter, nullptr, nullptr, &to, &room) == 0;
  iconv_close(converter);
  if (!is_valid) return std::nullopt;
  text.resize(text.size() - room);
  return text;
}

}  // namespace ringside
