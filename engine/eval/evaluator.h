// Running the network along the lines of a search.
#pragma once

#include <vector>

#include "engine/eval/network.h"
#include "engine/eval/value.h"

namespace ringside {

// What the network and its inputs say about a position, for the side that acts.
struct Appraisal {
  Value value = 0;
  bool threatened = false;  // the opponent may have a move that makes a row
  Risk risk = 0;
};

// For one thread. It keeps the first layer's sums for each ply, and reaches a position from a near one by
// changing only the windows that differ. A value never depends on what was evaluated before.
class Evaluator {
 public:
  static constexpr int kMaxPly = 128;

  // The network must outlive it.
  explicit Evaluator(const Network& network);

  // For the side that acts. The game must not be over, and no removal due.
  Value evaluate(const Position& position) { return evaluate(position, position, 0); }
  // Quickest when `parent` came just before `position`, which stands `ply` actions into the line.
  Value evaluate(const Position& position, const Position& parent, int ply) {
    return appraise(position, parent, ply).value;
  }
  Appraisal appraise(const Position& position, const Position& parent, int ply);

 private:
  struct Accumulator {
    Patterns patterns;
    alignas(64) Weights::Row sums{};
    Key key = 0;
  };

  // The inputs of the windows that differ between two accumulators.
  struct Changes {
    struct Exchange {
      std::uint16_t removed;
      std::uint16_t added;
    };
    std::array<Exchange, kWindowCount> exchanges;
    std::size_t count = 0;
  };

  const Accumulator& nearest_to(const Position& position, Side viewer, int place) const;
  // The two halves of an update: the first asks memory for the rows that the second adds. In the first,
  // `target` and `base` must be different objects.
  void update_patterns(Accumulator& target, const Accumulator& base, const Position& position, Side viewer,
                       Changes& changes) const;
  void update_sums(Weights::Row& target, const Weights::Row& base, const Changes& changes) const;

  const Weights* weights_;
  Architecture architecture_;
  std::vector<PerSide<Accumulator>> accumulators_;
};

}  // namespace ringside
