#include "engine/rules/legality.h"

#include <fmt/format.h>

#include "engine/rules/movegen.h"

namespace ringside {
namespace {

bool is_ring(Piece piece) { return piece == Piece::kWhiteRing || piece == Piece::kBlackRing; }

std::string lacks(const Position& position, std::string_view piece, Point point) {
  return fmt::format("{} has no {} on {}", side_name(position.actor()), piece, to_string(point));
}

std::string fault_of_move(const Position& position, Action move) {
  if (position.at(move.from()) != ring_of(position.actor())) return lacks(position, "ring", move.from());
  if (position.at(move.to()) != Piece::kEmpty) return to_string(move.to()) + " is not empty";
  bool has_jumped = false;
  for (unsigned slot = move.from_slot() + 1; slot < move.to_slot(); ++slot) {
    const Point point = point_in(slot);
    const Piece piece = position.at(point);
    if (is_ring(piece)) return fmt::format("the ring on {} is in the way", to_string(point));
    if (piece == Piece::kEmpty && has_jumped) {
      return fmt::format("the ring must stop on {}, the first empty point after the markers",
                         to_string(point));
    }
    has_jumped = piece != Piece::kEmpty;
  }
  return describe_duty(position);
}

std::string fault_of_row(const Position& position, Action row) {
  for (unsigned slot = row.from_slot(); slot <= row.to_slot(); ++slot) {
    if (position.at(point_in(slot)) != marker_of(position.actor()))
      return lacks(position, "marker", point_in(slot));
  }
  return describe_duty(position);
}

std::string fault_of(const Position& position, Action action) {
  const Phase phase = position.phase();
  const ActionKind kind = action.kind();
  if (phase == Phase::kPlace && kind == ActionKind::kPlace)
    return to_string(action.point()) + " is not empty";
  if (phase == Phase::kMove && kind == ActionKind::kMove) return fault_of_move(position, action);
  if (phase == Phase::kRemoveRow && kind == ActionKind::kRemoveRow) return fault_of_row(position, action);
  if (phase == Phase::kRemoveRing && kind == ActionKind::kRemoveRing)
    return lacks(position, "ring", action.point());
  return describe_duty(position);
}

}  // namespace

std::string describe_duty(const Position& position) {
  const std::string actor(side_name(position.actor()));
  switch (position.phase()) {
    case Phase::kPlace: return actor + " must place a ring";
    case Phase::kMove: return actor + " must move a ring";
    case Phase::kRemoveRow: return actor + " must remove a row";
    case Phase::kRemoveRing: return actor + " must remove a ring";
    case Phase::kPass: return actor + " has no ring move and must pass";
    case Phase::kOver: break;
  }
  return "the game is over";
}

Status check_legal(const Position& position, Action action) {
  if (is_legal(position, action)) return Ok{};
  return Error{to_string(action) + " is illegal: " + fault_of(position, action)};
}

Result<Action> parse_legal_action(const Position& position, std::string_view token) {
  Result<Action> action = parse_action(token);
  if (!action) return action;
  if (const Status legal = check_legal(position, *action); !legal) return legal.error();
  return action;
}

Result<Position> play_tokens(const Position& start, std::span<const std::string_view> tokens) {
  Position position = start;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const Result<Action> action = parse_legal_action(position, tokens[index]);
    if (!action) return Error{fmt::format("action {}: {}", index + 1, action.error().message)};
    position.play(*action);
  }
  return position;
}

}  // namespace ringside
