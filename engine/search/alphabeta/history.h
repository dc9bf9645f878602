// What one thread has learned about actions, wherever in the tree they were played.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "engine/eval/lines.h"
#include "engine/eval/simd.h"
#include "engine/eval/value.h"

namespace ringside::alphabeta {

// A move changes the evaluation by much the same amount in neighbouring positions, so long as it flips the
// same markers.
struct ActionRecord {
  static constexpr int kLargestGain = 1000;
  static constexpr std::int16_t kUnknownGain = kLargestGain + 1;
  // In sixteenths. Good news is believed sooner, since a move that is pruned gets no chance to correct bad
  // news.
  static constexpr int kMemoryOnRise = 7;
  static constexpr int kMemoryOnFall = 11;
  static constexpr int kLargestSuccess = 1024;

  std::int16_t gain = kUnknownGain;
  std::int16_t success = 0;  // rises with each cutoff, and falls when another action gave it

  void note_gain(Value seen) {
    seen = std::clamp(seen, -kLargestGain, kLargestGain);
    const int memory = seen > gain ? kMemoryOnRise : kMemoryOnFall;
    gain = static_cast<std::int16_t>(gain == kUnknownGain ? seen : seen + (gain - seen) * memory / 16);
  }
  void note_success(int bonus) {
    success = static_cast<std::int16_t>(success + bonus - success * std::abs(bonus) / kLargestSuccess);
  }
};

// The policy says little about the order of actions that are further than this below its favourite.
inline constexpr int kLargestDeficit = 7000;

// An action's priority is the gain in evaluation that it is expected to bring, with bonuses for past cutoffs.
struct Priorities {
  Action killer;
  int killer_bonus;
  int unknown_gain;
  int of_favourite;  // the policy's first choice
  // In 1/1024.
  int gain_weight;
  int success_weight;
  int deficit_weight;

  // Of a vector of actions. A deficit is how far an action's logit is below the favourite's.
  simd::I32 of(simd::I32 action_bits, simd::I32 gain, simd::I32 success, simd::I32 deficit) const {
    using simd::I32;
    return of_favourite +
           (gain == int{ActionRecord::kUnknownGain} ? I32{} + unknown_gain : gain * gain_weight >> 10) +
           ((success * success_weight - deficit * deficit_weight) >> 10) +
           (action_bits == int{killer.bits()} ? I32{} + killer_bonus : I32{});
  }
};

class History {
 public:
  // Different actions may share a record.
  ActionRecord& at(const Position& position, Action action) {
    if (action.kind() != ActionKind::kMove) return records_[position.actor()][scatter(action.bits())];
    const Board& board = position.board();
    const unsigned lane = action.to_slot() / kLaneBits;
    return of_move(position.actor(), action,
                   board.markers().lane(lane) + board.markers_in_lane(Side::kBlack, lane));
  }

  // A number for each lane, whose digits between a ring and its destination tell which markers the move
  // flips.
  static Bitboard colours_of(const Board& board) { return board.markers() + board.markers(Side::kBlack); }

  ActionRecord& of_move(Side mover, Action move, std::uint64_t colours) {
    const std::uint64_t crossed = colours << (~move.to_slot() % kLaneBits) >> (-move.distance() % kLaneBits);
    return records_[mover]
                   [scatter(static_cast<std::uint32_t>(crossed << 16) | move.from_slot()) + move.distance()];
  }

  // Those of the slides from one slot stand side by side, by their distance.
  const ActionRecord* of_slides(Side mover, unsigned from_slot) const {
    return &records_[mover][scatter(from_slot)];
  }

  void clear() {
    for (const Side side : kSides) records_[side].fill({});
  }

 private:
  static constexpr int kIndexBits = 14;

  static std::uint32_t scatter(std::uint32_t bits) { return bits * 0x9e3779b1 >> (32 - kIndexBits); }

  PerSide<std::array<ActionRecord, (1 << kIndexBits) + kLongestLine>> records_;
};

}  // namespace ringside::alphabeta
