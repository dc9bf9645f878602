// What has been proven about positions, by their keys.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/solver/goal.h"

namespace ringside::solver {

// About one side's goals in one position. The arrays are indexed by Goal::draw_suffices.
struct Knowledge {
  Key key = 0;
  std::array<std::uint8_t, 2> enough{UINT8_MAX, UINT8_MAX};  // actions in which the goal can be forced
  std::array<std::uint8_t, 2> too_few{};                     // and in which it cannot
  Action best;                                               // what last served the actor
  std::uint8_t work = 0;                                     // the logarithm of the nodes that it took
};

class ProofTable {
 public:
  explicit ProofTable(std::size_t most_mebibytes);

  // Blank for a position that is not there.
  Knowledge find(const Position& position, Side side) const {
    const Key key = key_of(position, side);
    for (const Knowledge& entry : buckets_[key & (buckets_.size() - 1)].entries) {
      if (entry.key == key) return entry;
    }
    return {.key = key, .best = {}};
  }
  void store(const Knowledge& knowledge);

 private:
  struct alignas(64) Bucket {
    std::array<Knowledge, 4> entries;
  };

  static Key key_of(const Position& position, Side side) {
    return side == Side::kWhite ? position.key() : ~position.key();
  }
  void grow();

  std::vector<Bucket> buckets_;
  std::size_t most_buckets_;
  std::size_t used_ = 0;
};

}  // namespace ringside::solver
