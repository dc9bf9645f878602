#include "engine/rules/playout.h"

#include "engine/rules/movegen.h"

namespace ringside {
namespace {

// Picks one of the destinations without listing them. There must be from 1 to 127.
inline unsigned random_slot(const Bitboard& destinations, Random& random) {
  constexpr std::uint64_t kTopBits = kEveryByte << 7;
  const std::uint64_t running_totals = destinations.lane_counts() * kEveryByte;
  const std::uint64_t choice = random.below(running_totals >> 56);
  // A byte keeps its top bit where the running total is at most the choice: those lanes are passed over.
  const unsigned lane = std::popcount(((choice * kEveryByte | kTopBits) - running_totals) & kTopBits);
  const unsigned passed_over = (running_totals << 8 >> 8 * lane) & 0xff;
  return lane * kLaneBits + select_bit(destinations.lane(lane), choice - passed_over);
}

}  // namespace

class Playout {
 public:
  static Outcome run(Position position, Random& random) {
    while (!position.is_over()) {
      if (position.phase() == Phase::kMove) {
        move_until_something_happens(position, random);
      } else {
        position.play_other(random_action(position, random));
      }
    }
    return position.outcome();
  }

 private:
  // Stops at a row, the last marker or a blocked side.
  static void move_until_something_happens(Position& position, Random& shared_random) {
    Random random = shared_random;
    Board board = position.board_;
    int markers_left = position.markers_left();
    Side mover = position.actor_;
    Bitboard destinations = board.destinations(mover);
    // The side is a constant in each call, which lets both sides' rings stay in registers.
    const auto move = [&](Side side) __attribute__((always_inline)) {
      board.move_ring(side, board.move_to(side, random_slot(destinations, random)));
      mover = opponent(side);
      destinations = board.destinations(opponent(side));
      return --markers_left > 0 && !board.has_any_row() && destinations.any();
    };
    if (mover == Side::kWhite || move(Side::kBlack)) {
      while (move(Side::kWhite) && move(Side::kBlack)) {
      }
    }
    position.board_ = board;
    position.marker_count_ = static_cast<std::uint8_t>(position.rules_.marker_supply() - markers_left);
    position.next_mover_ = mover;
    position.settle_after_move();
    shared_random = random;
  }
};

Action random_action(const Position& position, Random& random) {
  const ActionList actions = legal_actions(position);
  return actions[static_cast<int>(random.below(actions.size()))];
}

Outcome random_playout(const Position& start, Random& random) { return Playout::run(start, random); }

}  // namespace ringside
