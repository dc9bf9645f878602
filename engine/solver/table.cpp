#include "engine/solver/table.h"

#include <algorithm>
#include <new>

namespace ringside::solver {
namespace {

constexpr std::size_t kFirstBuckets = 64;
constexpr std::size_t kBytesPerMebibyte = std::size_t{1} << 20;

}  // namespace

ProofTable::ProofTable(std::size_t most_mebibytes)
    : buckets_(kFirstBuckets),
      most_buckets_(std::min(most_mebibytes, SIZE_MAX / 4 / kBytesPerMebibyte) *
                    (kBytesPerMebibyte / sizeof(Bucket))) {}

void ProofTable::store(const Knowledge& knowledge) {
  auto& entries = buckets_[knowledge.key & (buckets_.size() - 1)].entries;
  auto place = std::ranges::find(entries, knowledge.key, &Knowledge::key);
  if (place == entries.end()) place = std::ranges::min_element(entries, {}, &Knowledge::work);
  used_ += place->work == 0;
  *place = knowledge;
  if (used_ > 2 * buckets_.size() && 2 * buckets_.size() <= most_buckets_) grow();
}

void ProofTable::grow() {
  std::vector<Bucket> old;
  try {
    old.resize(2 * buckets_.size());
  } catch (const std::bad_alloc&) {
    // A small table is only slower.
    most_buckets_ = buckets_.size();
    return;
  }
  old.swap(buckets_);
  used_ = 0;
  for (const Bucket& bucket : old) {
    for (const Knowledge& entry : bucket.entries) {
      if (entry.work != 0) store(entry);
    }
  }
}

}  // namespace ringside::solver
