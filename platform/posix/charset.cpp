#include "platform/charset.h"

#include <iconv.h>
#include <locale.h>
#if __has_include(<xlocale.h>)
#include <xlocale.h>
#endif

#include <cstdint>
#include <cstdlib>
#include <cwctype>

#include "platform/text.h"

namespace ringside {

std::optional<std::string> decode_charset(std::string_view bytes, const std::string& charset) {
  constexpr std::size_t kMostGrowth = 4;
  std::string input(bytes);
  std::string text(kMostGrowth * bytes.size(), '\0');
  char* from = input.data();
  char* to = text.data();
  std::size_t unread = input.size();
  std::size_t room = text.size();

  // After a slash, iconv takes orders. Its strict Shift JIS lacks the backslash, which Windows's has.
  if (charset.find('/') != std::string::npos) return std::nullopt;
  iconv_t converter = iconv_open("UTF-8", charset == "shift_jis" ? "cp932" : charset.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  // Some character sets hold a letter back until they know that no accent follows.
  const bool is_valid = iconv(converter, &from, &unread, &to, &room) == 0 &&
                        iconv(converter, nullptr, nullptr, &to, &room) == 0;
  iconv_close(converter);
  if (!is_valid) return std::nullopt;
  text.resize(text.size() - room);
  return text;
}

std::string fold_case(std::string_view text) {
  static const locale_t kUnicode = [] {
    const locale_t plain = newlocale(LC_CTYPE_MASK, "C.UTF-8", locale_t{});
    return plain != locale_t{} ? plain : newlocale(LC_CTYPE_MASK, "en_US.UTF-8", locale_t{});
  }();
  std::string folded = to_lower(text);
  if (kUnicode == locale_t{} || !is_utf8(text)) return folded;
  const locale_t before = uselocale(kUnicode);
  std::wstring letters(folded.size(), L'\0');
  letters.resize(std::mbstowcs(letters.data(), folded.c_str(), letters.size()));
  // By way of upper case, so that Greek's two sigmas become one.
  for (wchar_t& letter : letters) letter = static_cast<wchar_t>(std::towlower(std::towupper(letter)));
  folded.resize(letters.size() * MB_CUR_MAX);
  folded.resize(std::wcstombs(folded.data(), letters.c_str(), folded.size()));
  uselocale(before);
  return folded;
}

}  // namespace ringside
