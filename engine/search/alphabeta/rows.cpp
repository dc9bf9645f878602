// How the worker searches the making of a row past the horizon, and the removals that follow any row.
#include "engine/rules/movegen.h"
#include "engine/rules/slot_list.h"
#include "engine/rules/threats.h"
#include "engine/search/alphabeta/worker.h"

namespace ringside::alphabeta {
namespace {

// Below this depth, looking up a position's best removal costs more than it saves.
constexpr int kLeastRememberedDepth = 3;

}  // namespace

// Quiescence search: the mover may rest on the evaluation, or make its most promising row.
Value Worker::quiescence_search(Frame& frame, Window window, NodeType type) {
  const Position& position = frame.position;
  if (frame.evaluation >= window.beta || position.phase() != Phase::kMove) return frame.evaluation;
  const Bitboard destinations = row_making_destinations(position.board(), frame.actor);
  if (!destinations.any()) return frame.evaluation;

  const SlotList slots(destinations);
  Picker picker(slots.size(), [&](int index) {
    const Action move = position.board().move_to(frame.actor, slots[index]);
    return Ranked::pack(move, history_.at(position, move).gain);
  });
  while (!picker.empty()) {
    const Action move = picker.take_best().action();
    Board board = position.board();
    board.move_ring(frame.actor, move);
    if (!board.row_starts(frame.actor).any()) continue;
    window.alpha = std::max(window.alpha, frame.evaluation);
    step(frame, move);
    const Value value = search_child(frame, window, 0, type);
    if (value > window.alpha && type == NodeType::kPrincipal) frame.extend_line(move);
    return std::max(frame.evaluation, value);
  }
  return frame.evaluation;
}

// Removals cost no depth. They nearly always lead to much the same value, so if the first falls well short,
// the rest are left out.
Value Worker::search_removals(Frame& frame, Window window, int depth, NodeType type) {
  const Position& position = frame.position;
  const ActionList actions = legal_actions(position);
  const bool remembered = depth >= kLeastRememberedDepth && actions.size() > 1;
  const std::optional<Entry> entry = remembered ? table_.probe(position.key()) : std::nullopt;
  // Whichever ring goes, the game is won.
  const int choices = position.phase() == Phase::kRemoveRing && row_wins(position) ? 1 : actions.size();
  const std::optional<Policy> policy =
      choices > 1 ? std::optional(evaluator_.policy(position, frame.ply)) : std::nullopt;
  const auto merit_of = [&](Action action) {
    return policy ? policy->logit_of(action) * tuning_.removal_per_logit / Policy::kPerE : 0;
  };
  Picker picker(choices, [&](int index) {
    const Action action = actions[index];
    if (action.kind() == ActionKind::kRemoveRing) evaluation_cache_.prefetch(position.key_after(action));
    return Ranked::pack(action, entry && entry->action == action ? kInfinite : merit_of(action));
  });

  Node node{.frame = frame, .window = window, .depth = depth, .type = type};
  // The first one's value, less what the policy accounts for.
  Value base = 0;
  for (; !picker.empty() && node.best < window.beta; ++node.searched) {
    const Ranked next = picker.take_best();
    if (node.searched > 0 && is_futile_removal(node, base + node.volatility.scale(next.priority()))) break;
    step(frame, next.action());
    const Value value = search_stepped_action(node, next.action());
    if (halted_) return 0;
    if (node.searched == 0) base = value - node.volatility.scale(merit_of(next.action()));
    node.note(next.action(), value);
  }
  // Only the action is looked up again.
  if (remembered && node.best_action)
    table_.store(position.key(), node.best_action, node.best, Bound::kLower, depth, frame.ply);
  return node.best;
}

}  // namespace ringside::alphabeta
