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

// One game, which waits only at ring moves. Its position is brought up to date only when something else is
// due.
class Playout {
 public:
  // These two are false if the game is over.
  bool begin(const Position& start, Random& random) {
    position_ = start;
    return play_until_a_move(random);
  }

  bool play(Action move, Random& random) {
    Board& board = position_.board_;
    board.move_ring(mover_, move);
    mover_ = opponent(mover_);
    destinations_ = board.destinations(mover_);
    return (--markers_left_ > 0 && !board.has_any_row() && destinations_.any()) || settle(random);
  }

  Action choose_move(Random& random) const {
    return position_.board_.move_to(mover_, random_slot(destinations_, random));
  }
  Outcome outcome() const { return position_.outcome(); }

 private:
  // After a row, the last marker, or a move that blocks the opponent.
  [[gnu::noinline]] bool settle(Random& random) {
    position_.marker_count_ = static_cast<std::uint8_t>(position_.rules_.marker_supply() - markers_left_);
    position_.next_mover_ = mover_;
    position_.settle_after_move();
    return play_until_a_move(random);
  }

  bool play_until_a_move(Random& random) {
    for (; position_.phase() != Phase::kMove; position_.play_other(random_action(position_, random))) {
      if (position_.is_over()) return false;
    }
    mover_ = position_.actor();
    markers_left_ = position_.markers_left();
    destinations_ = position_.board().destinations(mover_);
    return true;
  }

  Position position_;
  Bitboard destinations_;
  Side mover_ = Side::kWhite;
  int markers_left_ = 0;
};

Action random_action(const Position& position, Random& random) {
  const ActionList actions = legal_actions(position);
  return actions[static_cast<int>(random.below(actions.size()))];
}

Outcomes random_playouts(const Position& start, std::uint64_t count, Random& random) {
  Outcomes outcomes;
  const auto begin_next = [&](Playout & game) __attribute__((noinline)) {
    while (count > 0) {
      --count;
      if (game.begin(start, random)) return true;
      outcomes.add(game.outcome());
    }
    return false;
  };

  std::array<Playout, kPlayoutsInStep> games;
  int playing = 0;
  while (playing < kPlayoutsInStep && begin_next(games[playing])) ++playing;
  while (playing > 0) {
    std::array<Action, kPlayoutsInStep> moves;
    // A copy can stay in a register.
    Random chooser = random;
#pragma GCC unroll 3
    for (int index = 0; index < kPlayoutsInStep; ++index) {
      if (index < playing) moves[index] = games[index].choose_move(chooser);
    }
    random = chooser;
#pragma GCC unroll 3
    for (int index = kPlayoutsInStep - 1; index >= 0; --index) {
      Playout& game = games[index];
      if (index >= playing || game.play(moves[index], random)) [[likely]]
        continue;
      outcomes.add(game.outcome());
      if (!begin_next(game)) game = games[--playing];
    }
  }
  return outcomes;
}

}  // namespace ringside
