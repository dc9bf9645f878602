// A tournament's stored games as records.

#include "platform/text.h"
#include "records/formats.h"
#include "records/record_text.h"
#include "records/tournament_file.h"

namespace ringside {
namespace {

// False at the end of the input.
bool skip_blank_lines(LineReader& lines) {
  while (lines.peek() && trim(*lines.peek()).empty()) lines.advance();
  return lines.peek().has_value();
}

}  // namespace

bool looks_like_tournament(std::string_view line) {
  return trim(line).starts_with('{') && contains(line, "\"format\"");
}

void read_tournament(LineReader& lines, Draft& draft) {
  if (!skip_blank_lines(lines)) return;
  const std::size_t line_number = lines.number();
  const std::string_view line = trim(*lines.peek());
  Result<StoredGame> stored = parse_stored_game(line);
  const bool is_partial = !stored && is_cut_short(line);
  lines.advance();
  if (!stored) {
    // A tournament that was killed, or is still running, may be partway through its last line.
    if (!is_partial || skip_blank_lines(lines)) draft.fail(line_number, stored.error().message);
    return;
  }
  draft.begin(line_number);
  draft.record() = record_of(std::move(*stored));
}

}  // namespace ringside
