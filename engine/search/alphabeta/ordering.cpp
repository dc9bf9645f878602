// In which order the worker tries a node's actions.
#include "engine/rules/movegen.h"
#include "engine/rules/slot_list.h"
#include "engine/rules/threats.h"
#include "engine/search/alphabeta/worker.h"

namespace ringside::alphabeta {
namespace {

// Actions are listed, and then ranked a vector at a time.
class Candidates {
 public:
  // Leaves the storage alone.
  Candidates() {}  // NOLINT(modernize-use-equals-default)

  // Before any others. Eight are written whatever the count, since a wrong guess at a loop's end costs more.
  void add_slides(unsigned from_slot, unsigned count, const ActionRecord* records) {
    const int first = Action::move_to_slot(from_slot + 1, 1).bits();
    constexpr int kStep = kSlotCount + 1;
    simd::I32 steps{};
    for (int lane = 0; lane < simd::kInts; ++lane) steps[lane] = lane * kStep;
    for (int index = 0; index < kBatch; index += simd::kInts)
      simd::store(&actions_[size_ + index], steps + (first + index * kStep));
    std::memcpy(&records_[size_], records + 1, kBatch * sizeof *records);
    if (count > kBatch) [[unlikely]] {
      actions_[size_ + kBatch] = first + kBatch * kStep;
      records_[size_ + kBatch] = records[kBatch + 1];
    }
    size_ += count;
  }

  void judge_slides(const Policy& policy) {
    for (std::size_t index = 0; index < size_; ++index)
      terms_[index] = policy.terms_of<2>(Footprint::of_slide(Action::from_bits(actions_[index])));
  }

  void add(Action action, ActionRecord record, simd::Eight terms) {
    actions_[size_] = action.bits();
    records_[size_] = record;
    terms_[size_++] = terms;
  }

  // Returns the highest.
  int add_up_logits() {
    using Logits = std::int16_t __attribute__((vector_size(sizeof(simd::Eight))));
    std::fill_n(&terms_[size_], kBatch, terms_[0]);
    Logits highest = Logits{} + INT16_MIN;
    for (std::size_t first = 0; first < size_; first += kBatch) {
      const auto logits = Logits(simd::totals_of(&terms_[first]));
      simd::store(&logits_[first], logits);
      highest = simd::max(highest, logits);
    }
    std::int16_t best = INT16_MIN;
    for (int lane = 0; lane < kBatch; ++lane) best = std::max(best, highest[lane]);
    return highest_logit_ = best;
  }

  Picker ranked_by(const Priorities& priorities) {
    using simd::I32;
    using Logits = std::int16_t __attribute__((vector_size(sizeof(I32) / 2)));
    simd::store(&actions_[size_], I32{});
    simd::store(&records_[size_], I32{});
    simd::store(&logits_[(size_ + kBatch - 1) / kBatch * kBatch], Logits{});
    return Picker::from_vectors(static_cast<int>(size_), [&](int first) {
      const auto actions = simd::load<I32>(&actions_[first]);
      const auto records = simd::load<simd::U32>(&records_[first]);
      const I32 logits = __builtin_convertvector(simd::load<Logits>(&logits_[first]), I32);
      const I32 deficits = simd::min(highest_logit_ - logits, I32{} + kLargestDeficit);
      return Ranked::pack_all(actions,
                              priorities.of(actions, I32(records << 16) >> 16, I32(records) >> 16, deficits));
    });
  }

 private:
  static constexpr int kBatch = 8;
  static constexpr int kRoom = kMaxActions + std::max(kBatch, simd::kInts);

  std::array<std::int32_t, kRoom> actions_;
  union {
    ActionRecord records_[kRoom];
  };
  std::array<simd::Eight, kRoom> terms_;
  std::array<std::int16_t, kRoom> logits_;
  std::size_t size_ = 0;
  int highest_logit_ = INT16_MIN;
};

}  // namespace

Priorities Worker::priorities_at(const Node& node) const {
  static_assert(Policy::kPerE == 1024);
  return {.killer = node.frame.killer,
          .killer_bonus = node.volatility.scale(tuning_.killer_bonus),
          .unknown_gain = node.volatility.scale(tuning_.unknown_gain),
          .of_favourite = node.volatility.scale(tuning_.favourite_gain),
          .gain_weight = tuning_.gain_weight,
          .success_weight = node.volatility.scale(tuning_.history_weight),
          .deficit_weight = node.volatility.scale(tuning_.loss_per_deficit)};
}

Picker Worker::order_actions(Node& node) {
  const Position& position = node.frame.position;
  const Board& board = position.board();
  const Side mover = position.actor();
  const Policy& policy = node.policy.emplace(evaluator_.policy(position, node.frame.ply));
  Candidates candidates;
  if (position.phase() == Phase::kMove) {
    const Reach reach = board.reach(mover);
    const auto add_slides = [&](unsigned from) {
      const std::uint64_t ahead = reach.destinations.lane(from / kLaneBits) >> from % kLaneBits >> 1;
      candidates.add_slides(from, std::countr_one(ahead), history_.of_slides(mover, from));
    };
    for_each_point(board.rings(mover), [&](Point ring) {
#pragma GCC unroll 3
      for (const unsigned slot : kLayout.slot[index_of(ring)]) {
        add_slides(slot);
        add_slides(mirrored(slot));
      }
    });
    candidates.judge_slides(policy);

    const Bitboard colours = History::colours_of(board);
    const SlotList<4> jumps(jumps_of(reach));
    for (int index = 0; index < jumps.size(); ++index) {
      const unsigned slot = jumps[index];
      const Action jump = board.move_to(mover, slot);
      candidates.add(jump, history_.of_move(mover, jump, colours.lane(slot / kLaneBits)),
                     policy.terms_of(Footprint::of_move(board, slot, jump.distance())));
    }
  } else {
    for (const Action action : legal_actions(position))
      candidates.add(action, history_.at(position, action), policy.terms_of(Footprint(board, action)));
  }
  node.highest_logit = candidates.add_up_logits();
  Picker picker = candidates.ranked_by(priorities_at(node));
  if (position.phase() == Phase::kMove && row_wins(position)) {
    for_each_slot(row_making_destinations(board, mover),
                  [&](unsigned slot) { picker.raise(board.move_to(mover, slot), kWinPriority); });
  }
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
