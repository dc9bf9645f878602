#include "platform/charset.h"

#include <windows.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "platform/text.h"

namespace ringside {
namespace {

// Windows knows character sets by number. A name is the text, or for a family, the text and a number to add.
struct CodePage {
  std::string_view name;
  int number;
};

constexpr std::array<CodePage, 11> kNamed = {{{"gbk", 936},
                                              {"gb2312", 936},
                                              {"gb18030", 54936},
                                              {"big5", 950},
                                              {"euc-kr", 949},
                                              {"euc-jp", 20932},
                                              {"koi8-r", 20866},
                                              {"koi8-u", 21866},
                                              {"latin1", 28591},
                                              {"shift_jis", 932},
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

std::optional<std::wstring> units_of(std::string_view bytes, UINT page) {
  std::wstring units(bytes.size(), L'\0');
  const auto size = static_cast<int>(bytes.size());
  units.resize(MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, units.data(), size));
  return units.empty() ? std::nullopt : std::optional(units);
}

std::optional<std::string> utf8_of(const std::wstring& units) {
  std::string text(3 * units.size(), '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units.data(), static_cast<int>(units.size()),
                                  text.data(), static_cast<int>(text.size()), nullptr, nullptr));
  return text.empty() && !units.empty() ? std::nullopt : std::optional(text);
}

}  // namespace

std::optional<std::string> decode_charset(std::string_view bytes, const std::string& charset) {
  if (charset == "utf-16le" || charset == "utf-16be") {
    std::wstring units(bytes.size() / 2, L'\0');
    std::memcpy(units.data(), bytes.data(), 2 * units.size());
    if (charset == "utf-16be") {
      for (wchar_t& unit : units) unit = static_cast<wchar_t>(unit << 8 | unit >> 8);
    }
    return utf8_of(units);
  }
  const std::optional<UINT> page = code_page_of(charset);
  const std::optional<std::wstring> units = page ? units_of(bytes, *page) : std::nullopt;
  return units ? utf8_of(*units) : std::nullopt;
}

std::string fold_case(std::string_view text) {
  std::optional<std::wstring> units = units_of(text, CP_UTF8);
  if (!units) return to_lower(text);
  // Greek's two sigmas become one.
  std::ranges::replace(*units, L'\u03c2', L'\u03c3');
  CharLowerBuffW(units->data(), static_cast<DWORD>(units->size()));
  return utf8_of(*units).value_or("");
}

}  // namespace ringside
