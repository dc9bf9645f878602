#include "records/reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "records/formats.h"
#include "records/record_text.h"
#include "records/stored_game.h"

namespace ringside {
namespace {

// How far the format is looked for, and how many lines after that tell the kinds of move list apart.
constexpr std::size_t kLinesToDetect = 1000;

using ReadGame = void (*)(RecordLines&, RecordBuilder&);

bool looks_like_stored_game(std::string_view line) {
  return trim(line).starts_with('{') && contains(line, "\"format\"") && contains(line, "\"game\"");
}

// False at the end of the input.
bool skip_blank_lines(RecordLines& lines) {
  while (lines.peek() && trim(*lines.peek()).empty()) lines.advance();
  return lines.peek().has_value();
}

void read_stored_game(RecordLines& lines, RecordBuilder& builder) {
  if (!skip_blank_lines(lines) || opens_other_format(*lines.peek(), Format::kStoredGames)) return;
  if (!trim(*lines.peek()).starts_with('{') && is_title_of_other_format(lines, Format::kStoredGames)) return;
  if (lines.has_encoding()) lines.decode_as("utf-8");
  const std::size_t line_number = lines.number();
  const std::string_view line = trim(*lines.peek());
  // They are the last fields that matter, and within a JSON string these quotes would be escaped.
  const std::size_t notes =
      builder.skips_notes() && line.ends_with("]}") ? line.find(R"(","scores":[)") : line.npos;
  Result<StoredGame> stored = notes == line.npos
                                  ? parse_stored_game(line)
                                  : parse_stored_game(std::string(line.substr(0, notes)) + "\"}");
  if (!stored && notes != line.npos) stored = parse_stored_game(line);
  const bool is_partial = !stored && is_cut_short(line);
  lines.advance();
  if (!stored) {
    // A tournament that was killed, or is still running, may be partway through its last line.
    if (!is_partial || skip_blank_lines(lines)) builder.fail(line_number, stored.error().message);
    return;
  }
  builder.begin(line_number);
  builder.record() = record_of(std::move(*stored));
}

// In the order of Format.
constexpr std::array<ReadGame, 6> kReaders = {nullptr,    read_stored_game, read_sgf,
                                              read_turns, read_col333_log,  read_bga_log};

// The first line that belongs to a format decides; those above it are a title, and are dropped.
ReadGame detect_format(RecordLines& lines) {
  // A page's style sheet would pass for moves.
  if (to_lower(trim(lines.ahead(0).value_or(""))).starts_with("<!doctype")) return nullptr;
  const std::vector<std::string_view> head = lines.look_ahead(kLinesToDetect);
  const auto first =
      std::ranges::find_if(head, [](std::string_view line) { return format_of(line) != Format::kNone; });
  if (first == head.end()) {
    if (std::ranges::any_of(head, looks_like_bga_header)) return read_bga_log;
    // Going past the lines brings out any fault that cut them short.
    for (std::size_t count = head.size(); lines.peek() && count > 0; --count) lines.advance();
    return nullptr;
  }
  const ReadGame read_game = kReaders[static_cast<std::size_t>(format_of(*first))];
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

Format format_of(std::string_view line) {
  if (looks_like_stored_game(line)) return Format::kStoredGames;
  if (looks_like_sgf(line)) return Format::kSgf;
  if (looks_like_moves(line)) return Format::kMoves;
  if (looks_like_col333_log(line)) return Format::kCol333;
  return looks_like_bga_log(line) ? Format::kBga : Format::kNone;
}

bool opens_other_format(std::string_view line, Format own) {
  if (trim(line).empty() || trim(line) == "(") return false;
  const Format format = format_of(line);
  return format != Format::kNone && format != own && (format != Format::kMoves || opens_moves(line));
}

std::string_view before_next_game(std::string_view line, std::size_t length) {
  const bool is_joined = length < line.size() && opens_other_format(line.substr(length), Format::kNone);
  return is_joined ? line.substr(0, length) : line;
}

bool is_title_of_other_format(RecordLines& lines, Format own) {
  constexpr std::size_t kLongestTitle = 10;
  for (const std::string_view line : lines.look_ahead(kLongestTitle)) {
    if (format_of(line) != Format::kNone) return opens_other_format(line, own);
  }
  return false;
}

struct RecordReader::State {
  RecordLines lines;
  std::string name;
  Variant variant;
  bool skips_notes;
  ReadGame read_game = nullptr;
  std::size_t game_line = 0;  // zero until a game is met
  std::vector<std::string> warnings;
  bool has_ended = false;

  Error error_at(std::size_t line, std::string_view message) const {
    return {fmt::format("{}{}: {}", name.empty() ? "Line " : name + ":", line, message)};
  }

  Result<Record> finish(RecordBuilder& builder) {
    game_line = builder.first_line();
    const auto& undecoded = lines.undecoded();
    if (const auto& fault = builder.fault()) {
      const std::string cause =
          undecoded ? fmt::format(" (line {}: {})", undecoded->line, undecoded->message) : "";
      return error_at(fault->line, fault->message + cause);
    }
    if (undecoded) builder.warn(undecoded->line, undecoded->message);
    for (const auto& [line, message] : builder.warnings())
      warnings.push_back(error_at(line, message).message);
    return std::move(builder.record());
  }

  std::optional<Result<Record>> read() {
    warnings.clear();
    if (read_game == nullptr) read_game = detect_format(lines);
    lines.begin_game();
    for (; read_game != nullptr; read_game = detect_format(lines)) {
      RecordBuilder builder(variant, skips_notes);
      read_game(lines, builder);
      if (builder.has_begun()) return finish(builder);
    }
    has_ended = true;
    if (game_line != 0) return std::nullopt;
    return Error{(name.empty() ? "No" : name + ": no") +
                 " game found in official notation, Boardspace SGF, a Board Game Arena log in English, a "
                 "COL333 log, a CodinGame turn list, an action list or a tournament's file"};
  }
};

RecordReader::RecordReader(std::istream& input, std::string name, const ReadOptions& options)
    : state_(std::make_unique<State>(State{RecordLines(input, options.encoding, options.encoding_advice),
                                           std::move(name), options.variant, options.skips_notes})) {}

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

bool RecordReader::is_in_action_list() const { return state_->read_game == read_action_list; }

const std::vector<std::string>& RecordReader::warnings() const { return state_->warnings; }

std::vector<Result<Record>> read_records(std::string_view text, std::string name) {
  std::istringstream input{std::string(text)};
  RecordReader reader(input, std::move(name));
  std::vector<Result<Record>> records;
  while (std::optional<Result<Record>> record = reader.next()) records.push_back(std::move(*record));
  return records;
}

}  // namespace ringside
