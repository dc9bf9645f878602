#include "platform/charset.h"

#include <windows.h>

#include <array>
#include <filesystem>

#include "platform/text.h"

namespace ringside {
namespace {

// Windows knows character sets by number. A name is the text, or for a family, the text and a number to add.
struct CodePage {
  std::string_view name;
  int number;
};

constexpr std::array<CodePage, 8> kNamed = {{{"gbk", 936},
                                             {"gb18030", 54936},
                                             {"big5", 950},
                                             {"euc-kr", 949},
                                             {"euc-jp", 20932},
                                             {"koi8-r", 20866},
                                             {"koi8-u", 21866},
                                             {"windows-31j", 932}}};
constexpr std::array<CodePage, 3> kFamilies = {{{"cp", 0}, {"windows-", 0}, {"iso-8859-", 28590}}};

std::optional<UINT> code_page_of(std::string_view charset) {
  for (const auto& [name, number] : kNamed) {
    if (charset == name) return number;
  }
  for (const auto& [prefix, base] : kFamilies) {
    if (!charset.starts_with(prefix)) continue;
    if (const auto number = parse_integer(charset.substr(prefix.size()), "", 1, 9999)) return base + *number;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> decode_charset(std::string_view bytes, const std::string& charset) {
  const std::optional<UINT> page = code_page_of(charset);
  if (!page) return std::nullopt;
  std::wstring units(bytes.size(), L'\0');
  const auto size = static_cast<int>(bytes.size());
  const int count = MultiByteToWideChar(*page, MB_ERR_INVALID_CHARS, bytes.data(), size, units.data(), size);
  if (count == 0) return std::nullopt;
  units.resize(count);
  const std::u8string text = std::filesystem::path(units).u8string();
  return std::string(text.begin(), text.end());
}

}  // namespace ringside
