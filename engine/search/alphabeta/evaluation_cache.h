// The evaluation cache: the network's latest appraisals, shared by all threads without locks. Each iteration
// walks the tree of the one before, so about half of a search's positions have been appraised already.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstring>
#include <optional>
#include <span>

#include "engine/eval/evaluator.h"

namespace ringside::alphabeta {

class EvaluationCache {
 public:
  // How many of `available` bytes it wants.
  static constexpr std::size_t size_within(std::size_t available) {
    return std::min(std::bit_floor(available / 4), kLargestSize);
  }

  // The size of `memory` must be a power of two.
  explicit EvaluationCache(std::span<std::byte> memory)
      : slots_(reinterpret_cast<Slot*>(memory.data())), mask_(memory.size() / sizeof(Slot) - 1) {
    std::memset(memory.data(), 0, memory.size());
  }

  void prefetch(Key key) const { __builtin_prefetch(&slots_[key & mask_]); }

  std::optional<Appraisal> find(Key key) const {
    const std::uint64_t word = slots_[key & mask_].load(std::memory_order_relaxed);
    if ((word ^ key) > kAppraisalMask) return std::nullopt;
    return Appraisal{.value = static_cast<std::int16_t>(word) >> 1, .threatened = (word & 1) != 0};
  }

  void store(Key key, Appraisal appraisal) {
    const std::uint64_t packed =
        static_cast<std::uint16_t>(2 * appraisal.value + (appraisal.threatened ? 1 : 0));
    slots_[key & mask_].store((key & ~kAppraisalMask) | packed, std::memory_order_relaxed);
  }

 private:
  // A key, with its appraisal in place of its lowest bits, from which the slot is chosen.
  using Slot = std::atomic<std::uint64_t>;

  static constexpr std::uint64_t kAppraisalMask = 0xffff;
  static_assert(2 * kMaxEvaluation < INT16_MAX);
  // A larger table finds no more than it loses by falling out of the processor's caches.
  static constexpr std::size_t kLargestSize = std::size_t{4} << 20;

  Slot* slots_;
  std::size_t mask_;
};

}  // namespace ringside::alphabeta
