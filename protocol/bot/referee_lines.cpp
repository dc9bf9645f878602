#include "protocol/bot/referee_lines.h"

#include <fmt/format.h>

#include <istream>

#include "platform/text.h"

namespace ringside {
namespace {

class EndOfInput : public std::exception {};

}  // namespace

std::string_view RefereeLines::next() {
  while (const std::optional<TextLine> line = lines_.next(input_)) {
    if (line->is_too_long) throw std::runtime_error(fmt::format("it is over {} bytes long", kLongestLine));
    if (const std::string_view text = trim(line->text); !text.empty()) return text;
  }
  throw EndOfInput();
}

Status listen_to_referee(std::istream& input, const std::function<void(RefereeLines&)>& bot) {
  RefereeLines lines(input);
  try {
    bot(lines);
  } catch (const EndOfInput&) {
    return Ok{};
  } catch (const std::runtime_error& error) {
    return Error{fmt::format("line {}: {}", lines.line_number(), error.what())};
  }
  return Ok{};
}

}  // namespace ringside
