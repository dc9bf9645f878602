#include "protocol/bot/referee_lines.h"

#include <fmt/core.h>

#include <istream>

#include "platform/text.h"

namespace ringside {
namespace {

class EndOfInput : public std::exception {};

}  // namespace

std::string_view RefereeLines::next() {
  while (input_.good()) {
    input_.getline(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
    ++line_number_;
    if (input_.fail() && !input_.eof())
      throw std::runtime_error(fmt::format("it is over {} bytes long", kLongestLine));
    const auto size = static_cast<std::size_t>(input_.gcount());
    const std::string_view line = trim({buffer_.data(), input_.eof() ? size : size - 1});
    if (!line.empty()) return line;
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
