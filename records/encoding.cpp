#include "records/encoding.h"

#include <boost/nowide/utf/convert.hpp>

#include "records/record_text.h"

namespace ringside {
namespace {

// Bytes 0x80 to 0x9f; the five that Windows-1252 leaves out stand for the replacement character.
constexpr std::u16string_view kWindowsExtras = u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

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

}  // namespace ringside
