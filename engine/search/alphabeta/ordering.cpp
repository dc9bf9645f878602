// In which order the worker tries a node's actions.
#include "engine/rules/movegen.h"
#include "engine/rules/slot_list.h"
#include "engine/rules/threats.h"
#include "engine/search/alphabeta/worker.h"

namespace ringside::alphabeta {

// A priority is the gain in evaluation that an action is expected to bring, with a bonus for past cutoffs.
Picker Worker::order_actions(const Node& node) {
  Frame& frame = node.frame;
  const bool exact = node.depth >= tuning_.exact_order_depth;
  if (!exact && frame.position.phase() == Phase::kMove) return order_moves_by_history(node);

  const ActionList actions = legal_actions(frame.position);
  return Picker(actions.size(), [&](int index) {
    const Action action = actions[index];
    ActionRecord& record = history_.at(frame.position, action);
    int gain = record.gain;
    if (exact) {
      play(frame, action);
      const Position& next = frame.child().position;
      if (frame.child().is_quiet()) {
        gain = std::clamp(child_evaluation(frame) - frame.evaluation, -ActionRecord::kLargestGain,
                          ActionRecord::kLargestGain);
        record.note_gain(gain);
      } else if (next.actor() == frame.position.actor() || next.is_over()) {
        gain += kRowPriority;
      }
    }
    return Ranked::pack(action, gain + (record.success * tuning_.history_weight >> 10) +
                                    (action == frame.killer ? tuning_.killer_bonus : 0));
  });
}

Picker Worker::order_moves_by_history(const Node& node) {
  const Board& board = node.frame.position.board();
  const Side mover = node.frame.position.actor();
  const SlotList slots(board.destinations(mover));
  const Bitboard row_makers = row_making_destinations(board, mover);
  const Action killer = node.frame.killer;
  const int killer_bonus = tuning_.killer_bonus;
  const int history_weight = tuning_.history_weight;
  return Picker(slots.size(), [&](int index) {
    const Action move = board.move_to(mover, slots[index]);
    const ActionRecord record = history_.of_move(board, mover, move);
    const int bonus = row_makers.test(slots[index]) * kRowPriority + (move == killer) * killer_bonus;
    return Ranked::pack(move, record.gain + (record.success * history_weight >> 10) + bonus);
  });
}

// A cutoff speaks for the action that gave it, and against those tried before.
void Worker::learn_from_cutoff(const Node& node, std::span<ActionRecord* const> tried) {
  const int bonus = std::min(32 * node.depth, 256);
  node.frame.killer = node.best_action;
  tried.back()->note_success(bonus);
  for (ActionRecord* record : tried.first(tried.size() - 1)) record->note_success(-bonus);
}

}  // namespace ringside::alphabeta
