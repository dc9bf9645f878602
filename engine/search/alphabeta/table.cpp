#include "engine/search/alphabeta/table.h"

#include <cstring>

namespace ringside::alphabeta {

Table::Table(std::span<std::byte> memory)
    : buckets_(reinterpret_cast<Bucket*>(memory.data()), memory.size() / sizeof(Bucket)) {
  clear();
}

void Table::clear() {
  if (!is_clear_) std::memset(static_cast<void*>(buckets_.data()), 0, buckets_.size_bytes());
  is_clear_ = true;
  generation_ = 0;
}

void Table::begin_search() {
  is_clear_ = false;
  ++generation_;
}

int Table::permille_full() const {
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
