#include "records/reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "records/formats.h"

namespace ringside {
namespace {

// How far the format is looked for, and how many lines after that tell the kinds of move list apart.
constexpr std::size_t kLinesToDetect = 1000;

using ReadGame = void (*)(RecordLines&, Draft&);

ReadGame reader_for(std::string_view line, const OtherFormat* other) {
  if (other != nullptr && other->looks_like(line)) return other->read;
  if (looks_like_sgf(line)) return read_sgf;
  if (looks_like_moves(line)) return read_turns;
  if (looks_like_col333_log(line)) return read_col333_log;
  if (looks_like_bga_log(line)) return read_bga_log;
  return nullptr;
}

// The first line that belongs to a format decides; those above it are a title, and are dropped.
ReadGame detect_format(RecordLines& lines, const OtherFormat* other) {
  const std::vector<std::string_view> head = lines.look_ahead(kLinesToDetect);
  const auto first = std::ranges::find_if(
      head, [other](std::string_view line) { return reader_for(line, other) != nullptr; });
  if (first == head.end()) {
    if (std::ranges::any_of(head, looks_like_bga_header)) return read_bga_log;
    // Going past the lines brings out any fault that cut them short.
    for (std::size_t count = head.size(); lines.peek() && count > 0; --count) lines.advance();
    return nullptr;
  }
  const ReadGame read_game = reader_for(*first, other);
  const auto title_lines = static_cast<std::size_t>(first - head.begin());
  // The title may end in a comment on the game, which is left for the reader.
  const std::size_t comment_lines =
      read_game == read_turns ? lines_of_last_comment(std::span(head).first(title_lines)) : 0;
  for (std::size_t count = title_lines - comment_lines; count > 0; --count) lines.advance();
  if (read_game != read_turns) return read_game;
  const std::vector<std::string_view> ahead = lines.look_ahead(comment_lines + kLinesToDetect);
  if (!has_a_game_on_each_line(std::span(ahead).subspan(comment_lines))) return read_turns;
  for (std::size_t count = comment_lines; count > 0; --count) lines.advance();
  return read_action_list;
}

}  // namespace

struct RecordReader::State {
  RecordLines lines;
  std::string name;
  Variant variant;
  const OtherFormat* other;
  ReadGame read_game = nullptr;
  std::size_t game_line = 0;  // zero until a game is met
  std::vector<std::string> warnings;
  bool has_ended = false;

  Error error_at(std::size_t line, std::string_view message) const {
    return {fmt::format("{}:{}: {}", name, line, message)};
  }

  std::optional<Result<Record>> read() {
    if (read_game == nullptr) read_game = detect_format(lines, other);
    Draft draft(variant);
    warnings.clear();
    lines.begin_game();
    if (read_game != nullptr) read_game(lines, draft);
    if (draft.has_begun()) {
      game_line = draft.first_line();
      if (const auto& fault = draft.fault()) return error_at(fault->line, fault->message);
      for (const auto& [line, message] : draft.warnings())
        warnings.push_back(error_at(line, message).message);
      return std::move(draft.record());
    }
    has_ended = true;
    if (game_line != 0) return std::nullopt;
    return Error{fmt::format(
        "{}: no game found in official notation, Boardspace SGF, a Board Game Arena log in English, a COL333 "
        "log, a CodinGame turn list{}",
        name, other == nullptr ? " or an action list" : fmt::format(", an action list or {}", other->name))};
  }
};

RecordReader::RecordReader(std::istream& input, std::string name, Variant variant, const OtherFormat* other)
    : state_(std::make_unique<State>(State{RecordLines(input), std::move(name), variant, other})) {}

RecordReader::~RecordReader() = default;

std::optional<Result<Record>> RecordReader::next() {
  if (state_->has_ended) return std::nullopt;
  try {
    return state_->read();
  } catch (const UnreadableInput& fault) {
    state_->has_ended = true;
    return state_->error_at(state_->lines.number(), fmt::format("{}; the rest is not read", fault.what()));
  }
}

std::string RecordReader::place() const { return fmt::format("{}:{}", state_->name, state_->game_line); }

bool RecordReader::has_met_game() const { return state_->read_game != nullptr; }

const std::vector<std::string>& RecordReader::warnings() const { return state_->warnings; }

std::vector<Result<Record>> read_records(std::string_view text, std::string name) {
  std::istringstream input{std::string(text)};
  RecordReader reader(input, std::move(name));
  std::vector<Result<Record>> records;
  while (std::optional<Result<Record>> record = reader.next()) records.push_back(std::move(*record));
  return records;
}

}  // namespace ringside
