#include "records/game_reader.h"

#include <utility>

#include "platform/text.h"
#include "records/draft.h"
#include "records/record_lines.h"
#include "records/record_text.h"
#include "records/stored_game.h"

namespace ringside {
namespace {

// False at the end of the input.
bool skip_blank_lines(RecordLines& lines) {
  while (lines.peek() && trim(*lines.peek()).empty()) lines.advance();
  return lines.peek().has_value();
}

bool looks_like_tournament(std::string_view line) {
  return trim(line).starts_with('{') && contains(line, "\"format\"");
}

void read_tournament(RecordLines& lines, Draft& draft) {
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

constexpr OtherFormat kTournament{"a tournament's file", looks_like_tournament, read_tournament};

}  // namespace

GameReader::GameReader(std::istream& input, std::string name, Variant variant)
    : RecordReader(input, std::move(name), variant, &kTournament) {}

std::filesystem::path games_file_of(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_directory(path, ignored) ? path / kGamesFileName : path;
}

}  // namespace ringside
