#include "engine/rules/position_string.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/rules/legality.h"
#include "engine/rules/setup.h"
#include "platform/text.h"

namespace ringside {
namespace {

constexpr std::size_t kFieldCount = 5;

char side_letter(Side side) { return side == Side::kWhite ? 'w' : 'b'; }

std::optional<Side> parse_side(std::string_view text) {
  if (equals_ignoring_case(text, "w")) return Side::kWhite;
  if (equals_ignoring_case(text, "b")) return Side::kBlack;
  return std::nullopt;
}

std::string column_text(const Setup& setup, int column) {
  std::string text;
  int empty_run = 0;
  for (int height = 0; height < kColumnLength[column]; ++height) {
    const Piece piece = setup.pieces[index_of(*point_at({column, kLowestRow[column] + height}))];
    if (piece == Piece::kEmpty) {
      ++empty_run;
      continue;
    }
    if (empty_run > 0) text += std::to_string(std::exchange(empty_run, 0));
    text += kPieceLetters[static_cast<int>(piece)];
  }
  return empty_run > 0 ? text + std::to_string(empty_run) : text;
}

Status read_column(std::string_view text, int column, Setup& setup) {
  const char name = static_cast<char>('a' + column);
  int height = 0;
  while (!text.empty()) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    if (digits > 0) {
      const auto run = parse_integer(
          text.substr(0, digits), fmt::format("a run of empty points in column {}", name), 1, kGridSize - 1);
      if (!run) return run.error();
      height += static_cast<int>(*run);
      text.remove_prefix(digits);
      continue;
    }
    const std::size_t piece = kPieceLetters.find(text.front(), 1);
    if (piece == std::string_view::npos) {
      return Error{fmt::format("column {} has {}, which is not W, B, w, b or a number", name,
                               quote(text.substr(0, 1)))};
    }
    if (const auto point = point_at({column, kLowestRow[column] + height++})) {
      setup.pieces[index_of(*point)] = static_cast<Piece>(piece);
    }
    text.remove_prefix(1);
  }
  if (height == kColumnLength[column]) return Ok{};
  return Error{fmt::format("column {} has {} points, but needs {}", name, height, kColumnLength[column])};
}

Status read_board(std::string_view text, Setup& setup) {
  const auto columns = std::count(text.begin(), text.end(), '/') + 1;
  if (columns != kGridSize)
    return Error{fmt::format("the board has {} columns, but needs {}", columns, kGridSize)};
  for (int column = 0; column < kGridSize; ++column) {
    const std::size_t slash = text.find('/');
    if (Status read = read_column(text.substr(0, slash), column, setup); !read) return read;
    if (slash != std::string_view::npos) text.remove_prefix(slash + 1);
  }
  return Ok{};
}

}  // namespace

std::string to_string(const Position& position) {
  const Setup setup = position.setup();
  std::string board = column_text(setup, 0);
  for (int column = 1; column < kGridSize; ++column) board += '/' + column_text(setup, column);
  return fmt::format("{} {} {} {} {}", board, side_letter(setup.next_mover), setup.score[Side::kWhite],
                     setup.score[Side::kBlack], setup.ring_owed ? side_letter(*setup.ring_owed) : '-');
}

Result<Setup> parse_setup(std::string_view text, Rules rules) {
  const std::vector<std::string_view> fields = split_words(text);
  if (fields.size() != kFieldCount) {
    return Error{fmt::format(
        "a position has 5 fields (board, next mover, White's score, Black's score, ring owed), not {}",
        fields.size())};
  }
  Setup setup;
  if (const Status board = read_board(fields[0], setup); !board) return board.error();

  const std::optional<Side> next_mover = parse_side(fields[1]);
  if (!next_mover) return Error{"the next mover must be w or b, not " + quote(fields[1])};
  setup.next_mover = *next_mover;

  for (const Side side : kSides) {
    const auto score = parse_integer(fields[side == Side::kWhite ? 2 : 3],
                                     fmt::format("{}'s score", side_name(side)), 0, rules.winning_score());
    if (!score) return score.error();
    setup.score[side] = static_cast<int>(*score);
  }

  setup.ring_owed = parse_side(fields[4]);
  if (!setup.ring_owed && fields[4] != "-")
    return Error{"the ring owed must be w, b or -, not " + quote(fields[4])};
  return setup;
}

Result<Position> parse_position(std::string_view text, Rules rules) {
  const Result<Setup> setup = parse_setup(text, rules);
  if (!setup) return setup.error();
  return Position::from_setup(*setup, rules);
}

Position reference_position() {
  return play_tokens(Position(), split_words("f6 e5 g7 e6 f5 g6 d4 h8 f7 e4")).or_throw();
}

}  // namespace ringside
