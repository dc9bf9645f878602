#include "engine/eval/crossings.h"

namespace ringside {
namespace {

Crossings::Tables make_tables() {
  constexpr int kFullnessShift = 4;
  Crossings::Tables tables{};
  for (unsigned slot = 0; slot < kForwardSlots; ++slot) {
    for (int axis = 0; axis < kAxisCount; ++axis)
      tables.places[slot][axis] = SlotBytes::place_of(kLayout.slot[index_of(point_in(slot))][axis]);
  }
  for (unsigned byte = 0; byte < tables.counts.size(); ++byte) {
    const auto has = [byte](unsigned traits) { return (byte & traits) != 0 ? 1 : 0; };
    const int axes =
        has(Crossings::kMoverActs) +
        Crossing::kAxisCounts * (has(Crossings::kWaiterActs) + Crossing::kAxisCounts * has(Crossings::kOpen));
    // All three axes name a marker's colour, so each adds a third.
    static_assert(Crossing::kPerKind % kAxisCount == 0);
    tables.counts[byte] =
        axes * Crossing::kFullnessSets + has(Crossings::kWaitersMarker) * Crossing::kPerKind / kAxisCount;
    tables.fullness_bits[byte] =
        byte >> kFullnessShift << kFullnessShift * has(Crossings::kMoverActs | Crossings::kWaiterActs);
    for (int shift = 6; shift >= 0; shift -= 2)
      tables.fullness[byte] =
          tables.fullness[byte] * Crossing::kFullnesses + std::popcount(byte >> shift & 3);
  }
  return tables;
}

}  // namespace

const Crossings::Tables Crossings::kTables = make_tables();

}  // namespace ringside
