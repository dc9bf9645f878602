// Listing and counting the legal actions.
#pragma once

#include "engine/rules/position.h"

namespace ringside {

// Adds the moves of `side` that end on `destinations`.
inline void add_moves(const Board& board, Side side, const Bitboard& destinations, ActionList& actions) {
  for_each_slot(destinations, [&](unsigned slot) { actions.push_back(board.move_to(side, slot)); });
}

// Empty in a finished game. The order is the same on every processor.
ActionList legal_actions(const Position& position);

inline int count_legal_actions(const Position& position) {
  if (position.phase() == Phase::kMove) return position.board().destinations(position.actor()).count();
  return legal_actions(position).size();
}

// Takes any 16 bits.
bool is_legal(const Position& position, Action action);

}  // namespace ringside
