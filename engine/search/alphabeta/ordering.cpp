// In which order the worker tries a node's actions.
#include "engine/rules/movegen.h"
#include "engine/rules/slot_list.h"
#include "engine/rules/threats.h"
#include "engine/search/alphabeta/worker.h"

namespace ringside::alphabeta {

Priorities Worker::priorities_at(const Node& node) const {
  return {.killer = node.frame.killer,
          .killer_bonus = node.volatility.scale(tuning_.killer_bonus),
          .unknown_gain = node.volatility.scale(tuning_.unknown_gain),
          .success_weight = node.volatility.scale(tuning_.history_weight)};
}

Picker Worker::order_actions(const Node& node) {
  Frame& frame = node.frame;
  const bool exact = node.depth >= tuning_.exact_order_depth;
  if (!exact && frame.position.phase() == Phase::kMove) return order_moves_by_history(node);

  const ActionList actions = legal_actions(frame.position);
  const Priorities priorities = priorities_at(node);
  return Picker(actions.size(), [&](int index) {
    const Action action = actions[index];
    ActionRecord& record = history_.at(frame.position, action);
    if (!exact) return Ranked::pack(action, priorities.of(action, record));

    play(frame, action);
    if (!frame.child().is_quiet()) {
      const Position& next = frame.child().position;
      const bool makes_row = next.actor() == frame.position.actor() || next.is_over();
      return Ranked::pack(action, priorities.of(action, record) + makes_row * kRowPriority);
    }
    const auto gain = static_cast<std::int16_t>(std::clamp(
        child_evaluation(frame) - frame.evaluation, -ActionRecord::kLargestGain, ActionRecord::kLargestGain));
    record.note_gain(gain);
    // The gain just measured ranks the action, in place of the record's average.
    return Ranked::pack(action, priorities.of(action, {.gain = gain, .success = record.success}));
  });
}

Picker Worker::order_moves_by_history(const Node& node) {
  const Board& board = node.frame.position.board();
  const Side mover = node.frame.position.actor();
  const SlotList slots(board.destinations(mover));
  const Bitboard row_makers = row_making_destinations(board, mover);
  const Priorities priorities = priorities_at(node);
  return Picker(slots.size(), [&](int index) {
    const Action move = board.move_to(mover, slots[index]);
    return Ranked::pack(move, priorities.of(move, history_.of_move(board, mover, move)) +
                                  row_makers.test(slots[index]) * kRowPriority);
  });
}

// For the action just played, whose search gave `value`.
void Worker::learn_gain(const Frame& frame, Value value, ActionRecord& record) const {
  const Value seen = frame.child().is_quiet() ? child_evaluation(frame) : value;
  const Value surprise = std::clamp(value - seen, -ActionRecord::kLargestGain, ActionRecord::kLargestGain);
  record.note_gain(seen + surprise * tuning_.search_weight_in_gain / 1024 - frame.evaluation);
}

// A cutoff speaks for the action that gave it, and against those tried before.
void Worker::learn_from_cutoff(const Node& node, std::span<ActionRecord* const> tried) {
  const int bonus = std::min(32 * node.depth, 256);
  node.frame.killer = node.best_action;
  tried.back()->note_success(bonus);
  for (ActionRecord* record : tried.first(tried.size() - 1)) record->note_success(-bonus);
}

}  // namespace ringside::alphabeta
