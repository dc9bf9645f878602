#include "engine/rules/movegen.h"

#include <algorithm>

namespace ringside {

ActionList legal_actions(const Position& position) {
  ActionList actions;
  const Board& board = position.board();
  const Side actor = position.actor();
  switch (position.phase()) {
    case Phase::kMove: add_moves(board, actor, board.destinations(actor), actions); break;
    case Phase::kPlace:
      for_each_point(~board.occupied(), [&](Point point) { actions.push_back(Action::place(point)); });
      break;
    case Phase::kRemoveRow:
      for_each_slot(
          board.row_starts(actor), [&](unsigned slot) { actions.push_back(Action::row_from_slot(slot)); },
          kLaneCount / 2);
      break;
    case Phase::kRemoveRing:
      for_each_point(board.rings(actor), [&](Point point) { actions.push_back(Action::remove_ring(point)); });
      break;
    case Phase::kPass: actions.push_back(Action::pass()); break;
    case Phase::kOver: break;
  }
  return actions;
}

bool is_legal(const Position& position, Action action) {
  if (position.phase() == Phase::kMove) {
    const Board& board = position.board();
    return board.destinations(position.actor()).test(action.to_slot()) &&
           board.move_to(position.actor(), action.to_slot()) == action;
  }
  const ActionList actions = legal_actions(position);
  return std::find(actions.begin(), actions.end(), action) != actions.end();
}

}  // namespace ringside
