#include "records/encoding.h"

#include <algorithm>
#include <array>
#include <boost/nowide/utf/convert.hpp>
#include <utility>

#include "platform/charset.h"
#include "platform/text.h"
#include "records/record_text.h"

namespace ringside {
namespace {

// Bytes 0x80 to 0x9f; the five that Windows-1252 leaves out stand for the replacement character.
constexpr std::u16string_view kWindowsExtras = u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

// Text under these names is read as text under none is.
constexpr std::array<std::string_view, 7> kUsualCharsets = {
    "utf-8", "utf8", "us-ascii", "iso-8859-1", "latin1", "windows-1252", "cp1252"};

// Files under the first name are really in Windows's larger set. Strict Shift JIS even lacks the backslash.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kLargerCharsets = {
    {{"shift_jis", "cp932"}, {"shift-jis", "cp932"}, {"sjis", "cp932"}, {"gb2312", "gbk"}}};

// What is not valid becomes the replacement character.
template <typename Unit>
std::string convert(std::basic_string_view<Unit> text) {
  return boost::nowide::utf::convert_string<char>(text.data(), text.data() + text.size());
}

}  // namespace

bool is_utf8(std::string_view bytes) { return convert(bytes) == bytes; }

std::string as_utf8(std::string_view bytes) {
  if (is_ascii(bytes) || is_utf8(bytes)) return std::string(bytes);
  std::u16string units;
  for (const unsigned char byte : bytes) {
    units += byte >= 0x80 && byte < 0xa0 ? kWindowsExtras[byte - 0x80] : char16_t{byte};
  }
  return as_utf8(units);
}

std::string as_utf8(std::u16string_view units) { return convert(units); }

std::optional<std::string> as_utf8(std::string_view bytes, std::string_view charset) {
  std::string name = to_lower(charset);
  if (std::ranges::count(kUsualCharsets, name) > 0) return as_utf8(bytes);
  // After a slash, the system would take orders.
  if (contains(name, "/")) return std::nullopt;
  for (const auto& [named, larger] : kLargerCharsets) {
    if (name == named) name = larger;
  }
  return decode_charset(bytes, name);
}

}  // namespace ringside
