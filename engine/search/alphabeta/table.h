// The transposition table, shared by all threads without locks.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/eval/value.h"
#include "engine/search/report.h"

namespace ringside::alphabeta {

struct Entry {
  Action action;
  std::int16_t stored_value = 0;  // a proven value counts from this position, not from the root
  std::int16_t depth = 0;
  Bound bound = Bound::kExact;
  std::uint8_t generation = 0;

  Value value(int ply) const {
    if (!is_proven(stored_value)) return stored_value;
    return stored_value > 0 ? stored_value - ply : stored_value + ply;
  }
  // A win as an upper bound, or a loss as a lower one, says only that nothing quicker was found.
  bool is_proof() const {
    return is_proven(stored_value) && bound != (stored_value > 0 ? Bound::kUpper : Bound::kLower);
  }
};

class TranspositionTable {
 public:
  explicit TranspositionTable(std::span<std::byte> memory);

  void clear();
  // Makes the present entries the first to be replaced.
  void begin_search();
  int permille_full() const;

  void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key)); }

  std::optional<Entry> probe(Key key) const {
    for (const Slot& slot : bucket_of(key).slots) {
      if (const auto [found_key, entry] = slot.read(); found_key == key && is_live(entry)) return entry;
    }
    return std::nullopt;
  }

  void store(Key key, Action action, Value value, Bound bound, int depth, int ply) {
    Slot* victim = nullptr;
    int lowest_worth = 0;
    for (Slot& slot : bucket_of(key).slots) {
      const auto [found_key, entry] = slot.read();
      if (!is_live(entry)) {
        victim = &slot;
        break;
      }
      if (found_key == key) {
        if (entry.depth > depth + kDepthKept && bound != Bound::kExact && entry.generation == generation_)
          return;
        if (entry.is_proof() && !is_proven(value)) return;
        if (!action) action = entry.action;
        victim = &slot;
        break;
      }
      const int worth =
          entry.depth - kDepthPerAge * static_cast<std::uint8_t>(generation_ - entry.generation);
      if (victim == nullptr || worth < lowest_worth) {
        victim = &slot;
        lowest_worth = worth;
      }
    }
    if (is_proven(value)) value += value > 0 ? ply : -ply;
    victim->write(key, {action, static_cast<std::int16_t>(value), static_cast<std::int16_t>(depth), bound,
                        generation_});
  }

 private:
  // A result this much shallower does not replace a position's entry.
  static constexpr int kDepthKept = 3;
  static constexpr int kDepthPerAge = 4;

  // The key is stored XORed with the entry, so halves from two writers match no position.
  struct Slot {
    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> data;

    std::pair<Key, Entry> read() const {
      const std::uint64_t bits = data.load(std::memory_order_relaxed);
      return {check.load(std::memory_order_relaxed) ^ bits, std::bit_cast<Entry>(bits)};
    }
    void write(Key key, Entry entry) {
      const auto bits = std::bit_cast<std::uint64_t>(entry);
      check.store(key ^ bits, std::memory_order_relaxed);
      data.store(bits, std::memory_order_relaxed);
    }
  };

  struct alignas(64) Bucket {
    std::array<Slot, 4> slots;
  };

  bool is_live(Entry entry) const { return entry.generation >= first_generation_; }
  void erase();

  Bucket& bucket_of(Key key) const {
    return buckets_[static_cast<std::size_t>(static_cast<unsigned __int128>(key) * buckets_.size() >> 64)];
  }

  std::span<Bucket> buckets_;
  std::uint8_t generation_ = 0;
  // Entries from before it count as empty. A bucket fills from the front, so they all follow the live ones.
  std::uint8_t first_generation_ = 1;
};

}  // namespace ringside::alphabeta
