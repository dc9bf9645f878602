#include "engine/search/alphabeta/table.h"

#include <cstring>

namespace ringside::alphabeta {

TranspositionTable::TranspositionTable(std::span<std::byte> memory)
    : buckets_(reinterpret_cast<Bucket*>(memory.data()), memory.size() / sizeof(Bucket)) {
  erase();
}

void TranspositionTable::erase() {
  std::memset(static_cast<void*>(buckets_.data()), 0, buckets_.size_bytes());
  generation_ = 0;
  first_generation_ = 1;
}

// Erasing takes far longer than a short search, so it waits while enough generations are left for a game.
void TranspositionTable::clear() {
  constexpr int kSearchesInGame = 150;
  if (first_generation_ == 0 || generation_ > UINT8_MAX - kSearchesInGame) return erase();
  first_generation_ = generation_ + 1;
}

// Once the generations wrap around, every entry counts again. Those from before a clear() are still true.
void TranspositionTable::begin_search() {
  if (++generation_ == 0) first_generation_ = 0;
}

int TranspositionTable::permille_full() const {
  constexpr int kSampledBuckets = 250;
  int used = 0;
  for (const Bucket& bucket : buckets_.first(kSampledBuckets)) {
    for (const Slot& slot : bucket.slots) {
      const auto [key, entry] = slot.read();
      if (key != 0 && entry.generation == generation_) ++used;
    }
  }
  return used;
}

}  // namespace ringside::alphabeta
