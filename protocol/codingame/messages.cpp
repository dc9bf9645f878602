#include "protocol/codingame/messages.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/rules/movegen.h"
#include "platform/text.h"

namespace ringside {
namespace {

constexpr std::string_view kCells = ".RSrs";

std::array<Piece, kCells.size()> pieces_seen_by(Side side) {
  return {Piece{}, ring_of(side), marker_of(side), ring_of(opponent(side)), marker_of(opponent(side))};
}

Point point_in_column(int column, int height) {
  return point_at({column, kLowestRow[column] + height}).value_or(Point{});
}

// A turn has at most seven actions, which bounds the depth.
// NOLINTNEXTLINE(misc-no-recursion)
void add_turns(const Position& position, Side side, std::vector<Action>& turn,
               std::vector<std::vector<Action>>& turns) {
  if (position.is_over() || position.actor() != side) {
    turns.push_back(turn);
    return;
  }
  for (const Action action : legal_actions(position)) {
    turn.push_back(action);
    add_turns(position.after(action), side, turn, turns);
    turn.pop_back();
  }
}

}  // namespace

std::string codingame_column(const Position& position, int column, Side side) {
  const auto pieces = pieces_seen_by(side);
  std::string cells;
  for (int height = 0; height < kColumnLength[column]; ++height) {
    const Piece piece = position.at(point_in_column(column, height));
    cells += kCells[std::find(pieces.begin(), pieces.end(), piece) - pieces.begin()];
  }
  return cells;
}

Status read_codingame_column(std::string_view cells, int column, Side side, Setup& setup) {
  if (std::ssize(cells) != kColumnLength[column] ||
      cells.find_first_not_of(kCells) != std::string_view::npos) {
    return Error{fmt::format("column {} must be {} cells out of '{}', not {}",
                             static_cast<char>('a' + column), kColumnLength[column], kCells, quote(cells))};
  }
  for (int height = 0; height < kColumnLength[column]; ++height) {
    setup.pieces[index_of(point_in_column(column, height))] =
        pieces_seen_by(side)[kCells.find(cells[height])];
  }
  return Ok{};
}

std::vector<std::vector<Action>> legal_turns(const Position& position) {
  std::vector<std::vector<Action>> turns;
  std::vector<Action> turn;
  if (!position.is_over()) add_turns(position, position.actor(), turn, turns);
  return turns;
}

std::string bare_turn(std::string_view answer) {
  std::string turn;
  for (const std::string_view word : split_words(answer.substr(0, answer.find("MSG")))) turn += word;
  if (turn.ends_with(';')) turn.pop_back();
  return turn;
}

Result<std::vector<Action>> actions_in(std::string_view turn) {
  std::vector<Action> actions;
  do {
    if (turn.starts_with(';')) turn.remove_prefix(1);
    const std::string_view token = turn.substr(0, turn.find_first_of(";xX", 1));
    const Result<Action> action = parse_action(token);
    if (!action) return action.error();
    actions.push_back(*action);
    turn.remove_prefix(token.size());
  } while (!turn.empty());
  return actions;
}

}  // namespace ringside
