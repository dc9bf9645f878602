#include "engine/solver/prover.h"

#include <algorithm>
#include <bit>

#include "engine/rules/movegen.h"
#include "engine/rules/threats.h"

namespace ringside::solver {
namespace {

// With fewer open moves than these, the table and the sorting cost more than they save.
constexpr int kOpenMovesForTable = 2;
constexpr int kOpenMovesForSorting = 3;

// The destinations of every move that makes a row for `owner`, and of a few that do not.
Bitboard row_makers(const Position& position, Side owner) {
  const Board& board = position.board();
  if (owner == position.actor()) return row_making_destinations(board, owner);
  return row_threats(board, owner, board.reach(position.actor())).by_flips;
}

Action first_move_to(const Position& position, const Bitboard& destinations) {
  for (unsigned lane = 0; lane < kLaneCount; ++lane) {
    if (const std::uint64_t bits = destinations.lane(lane); bits != 0) {
      return position.board().move_to(position.actor(), lane * kLaneBits + std::countr_zero(bits));
    }
  }
  return {};
}

// How likely a move is to serve, and to be quick to prove: it threatens rows, allows none, and leaves few
// replies. A row puts markers back, which is no help to a side that is only waiting for them to run out.
int promise_of(const Position& position, Action move, bool is_waiting) {
  constexpr int kRow = 1000;
  constexpr int kAllowsRow = 200;
  constexpr int kThreat = 20;
  const Side mover = position.actor();
  const Position next = position.after(move);
  if (next.removal_due()) {
    if (next.actor() != mover) return -kRow;
    if (next.score(mover) + 1 == next.rules().winning_score()) return 2 * kRow;
    return is_waiting ? -kAllowsRow / 2 : kRow;
  }
  const Board& board = next.board();
  const int threats = std::min(row_making_destinations(board, mover).count(), 3);
  const bool allows_row = row_making_destinations(board, opponent(mover)).any();
  return kThreat * threats - (allows_row ? kAllowsRow : 0) + board.destinations(mover).count() -
         2 * board.destinations(opponent(mover)).count();
}

}  // namespace

bool Prover::can_force(const Position& position, Goal goal, int actions) {
  goal_ = goal;
  return actions >= 0 && search(position, actions);
}

bool Prover::search(const Position& position, int actions) {
  if (nodes_ >= checkpoint_) pass_checkpoint();
  if (halted_) return false;
  ++nodes_;
  if (position.is_over()) return goal_.is_met_by(position.outcome());
  const Distances distances(position, goal_);
  if (actions == 0 || distances.exceed(position, actions)) return false;

  const Node node{position, actions, distances, distances.open_moves(position, actions)};
  if (node.open_moves >= kOpenMovesForTable && position.markers_left() != 1) return search_with_table(node);
  return static_cast<bool>(choose(node, {})) == (position.actor() == goal_.side);
}

bool Prover::search_with_table(const Node& node) {
  Knowledge known = table_.find(node.position, goal_.side);
  if (node.actions >= known.enough[goal_.draw_suffices]) return true;
  if (node.actions <= known.too_few[goal_.draw_suffices]) return false;

  const std::uint64_t nodes_before = nodes_;
  const Action chosen = choose(node, known.best);
  if (halted_) return false;
  const bool forced = static_cast<bool>(chosen) == (node.position.actor() == goal_.side);

  // A win is also no loss, and where a loss cannot be avoided there is no win.
  const auto actions = static_cast<std::uint8_t>(node.actions);
  for (const bool goal : {goal_.draw_suffices, forced}) {
    if (forced) known.enough[goal] = std::min(known.enough[goal], actions);
    if (!forced) known.too_few[goal] = std::max(known.too_few[goal], actions);
  }
  if (chosen) known.best = chosen;
  known.work = std::max(known.work, static_cast<std::uint8_t>(std::bit_width(nodes_ - nodes_before + 1)));
  table_.store(known);
  return forced;
}

// Once halted, anything serves, so that the search unwinds at once.
bool Prover::serves(const Node& node, Action action) {
  const bool forced = search(node.position.after(action), node.actions - 1);
  return forced == (node.position.actor() == goal_.side) || halted_;
}

Action Prover::choose(const Node& node, Action first) {
  if (node.position.phase() == Phase::kMove) return choose_move(node, first);
  ActionList actions = legal_actions(node.position);
  if (Action* place = std::ranges::find(actions, first); place != actions.end())
    std::swap(*place, *actions.begin());
  const Action* chosen = std::ranges::find_if(actions, [&](Action action) { return serves(node, action); });
  return chosen == actions.end() ? Action() : *chosen;
}

Action Prover::choose_move(const Node& node, Action first) {
  const Position& position = node.position;
  const Side mover = position.actor();
  const bool has_goal = mover == goal_.side;
  Bitboard untried = position.board().destinations(mover);

  // Only a row for the goal's side, made now, leaves it any hope.
  if (node.distances.exceed_without_row(position, node.actions)) {
    const Bitboard makers = row_makers(position, goal_.side);
    if (!has_goal && (untried & ~makers).any()) return first_move_to(position, untried & ~makers);
    return makers.any() ? choose_in_any_order(node, makers) : Action();
  }

  // The last marker ends the game on the present score, unless it makes a row.
  const bool likes_score = node.distances.leads() == has_goal;
  if (position.markers_left() == 1) {
    const Bitboard makers = row_makers(position, mover) | row_makers(position, opponent(mover));
    if (likes_score && (untried & ~makers).any()) return first_move_to(position, untried & ~makers);
    return choose_in_any_order(node, makers);
  }

  Action& killer = killers_[node.actions];
  const bool sorts = node.open_moves >= kOpenMovesForSorting;
  if (!first && !sorts) first = killer;
  if (first && is_legal(position, first)) {
    if (serves(node, first)) return first;
    Lanes tried;
    tried.set(static_cast<int>(first.to_slot()));
    untried ^= tried;
  }
  if (sorts) return choose_most_promising_first(node, untried);

  const Bitboard makers = row_makers(position, mover) & untried;
  Action chosen = choose_in_any_order(node, makers);
  if (!chosen) chosen = choose_in_any_order(node, untried ^ makers);
  if (chosen) killer = chosen;
  return chosen;
}

Action Prover::choose_in_any_order(const Node& node, const Bitboard& destinations) {
  const Position& position = node.position;
  for (unsigned lane = 0; lane < kLaneCount; ++lane) {
    for (std::uint64_t bits = destinations.lane(lane); bits != 0; bits &= bits - 1) {
      const Action move =
          position.board().move_to(position.actor(), lane * kLaneBits + std::countr_zero(bits));
      if (serves(node, move)) return move;
    }
  }
  return {};
}

Action Prover::choose_most_promising_first(const Node& node, const Bitboard& destinations) {
  const Position& position = node.position;
  const bool is_waiting =
      node.distances.leads() == (position.actor() == goal_.side) && position.markers_left() <= node.actions;
  // A move's promise above its bits, so that there are no ties for the sort to break.
  constexpr int kBitsRange = 1 << 16;
  std::array<int, kMaxActions> ranked;
  int count = 0;
  for_each_slot(destinations, [&](unsigned slot) {
    const Action move = position.board().move_to(position.actor(), slot);
    ranked[count++] = promise_of(position, move, is_waiting) * kBitsRange + move.bits();
  });
  for (; count > 0; --count) {
    int& best = *std::max_element(ranked.begin(), ranked.begin() + count);
    const Action move = Action::from_bits(static_cast<std::uint16_t>(best));
    if (serves(node, move)) return move;
    best = ranked[count - 1];
  }
  return {};
}

void Prover::pass_checkpoint() {
  if (halted_) return;
  checkpoint_ = next_checkpoint_(nodes_);
  halted_ = checkpoint_ <= nodes_;
}

}  // namespace ringside::solver
