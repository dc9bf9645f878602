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

    step(frame, action);
    if (!frame.child().is_quiet) {
      const Position& next = frame.child().position;
      const bool may_win = next.is_over() || (next.actor() == frame.actor && row_wins(next));
      return Ranked::pack(action, priorities.of(action, record) + may_win * kWinPriority);
    }
    const auto gain =
        static_cast<std::int16_t>(std::clamp(frame.child_evaluation() - frame.evaluation,
                                             -ActionRecord::kLargestGain, ActionRecord::kLargestGain));
    record.note_gain(gain);
    // The gain just measured ranks the action, in place of the record's average.
    return Ranked::pack(action, priorities.of(action, {.gain = gain, .success = record.success}));
  });
}

Picker Worker::order_moves_by_history(const Node& node) {
  const Board& board = node.frame.position.board();
  const Side mover = node.frame.position.actor();
  const SlotList slots(board.destinations(mover));
  const Priorities priorities = priorities_at(node);
  const Bitboard colours = History::colours_of(board);
  // The records are fetched one by one, and then ranked a vector at a time.
  std::array<std::int32_t, kMaxActions + simd::kInts> moves;
  std::array<std::int32_t, kMaxActions + simd::kInts> records;
  for (int index = 0; index < slots.size(); ++index) {
    const unsigned slot = slots[index];
    const Action move = board.move_to(mover, slot);
    moves[index] = move.bits();
    records[index] =
        std::bit_cast<std::int32_t>(history_.of_move(mover, move, colours.lane(slot / kLaneBits)));
    // Keeps the compiler from gathering, which is slower.
    asm("" : "+r"(index));
  }
  simd::store(&moves[slots.size()], simd::I32{});
  simd::store(&records[slots.size()], simd::I32{});
  Picker picker = Picker::from_vectors(slots.size(), [&](int first) {
    const auto move = simd::load<simd::I32>(&moves[first]);
    const auto record = simd::load<simd::U32>(&records[first]);
    return Ranked::pack_all(move,
                            priorities.of(move, simd::I32(record << 16) >> 16, simd::I32(record) >> 16));
  });
  const int row_bonus =
      row_wins(node.frame.position) ? kWinPriority : node.volatility.scale(tuning_.row_bonus);
  for_each_slot(row_making_destinations(board, mover),
                [&](unsigned slot) { picker.raise(board.move_to(mover, slot), row_bonus); });
  return picker;
}

Action Worker::expected_reply(Action action, bool may_guess) {
  const Position next = frames_[0].position.after(action);
  if (const std::optional<Entry> entry = table_.probe(next.key()); entry && is_legal(next, entry->action))
    return entry->action;
  if (!may_guess || next.is_over() || next.removal_due()) return {};
  const ActionList replies = legal_actions(next);
  return std::ranges::max(replies, {}, [&](Action reply) { return history_.at(next, reply).success; });
}

// For the action just taken, whose search gave `value`.
void Worker::learn_gain(const Frame& frame, Value value, ActionRecord& record) const {
  const Value seen = frame.child().is_quiet ? frame.child_evaluation() : value;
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
