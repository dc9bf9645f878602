#include "engine/rules/playout.h"

#include <span>

#include "engine/rules/movegen.h"

namespace ringside {

// One of a set of slots, picked without listing them. There must be from 1 to 127.
class SlotDraw {
 public:
  SlotDraw() = default;
  SlotDraw(std::uint64_t lane_counts, Random& random) {
    constexpr std::uint64_t kTopBits = kEveryByte << 7;
    const std::uint64_t running_totals = lane_counts * kEveryByte;
    const std::uint64_t choice = random.below(running_totals >> 56);
    // A byte keeps its top bit where the running total is at most the choice: those lanes are passed over.
    lane_ = std::popcount(((choice * kEveryByte | kTopBits) - running_totals) & kTopBits);
    rank_ = choice - (running_totals << 8 >> 8 * lane_ & 0xff);
  }

  unsigned among(const Bitboard& slots) const {
    return lane_ * kLaneBits + select_bit(slots.lane(lane_), rank_);
  }

 private:
  unsigned lane_ = 0;
  unsigned rank_ = 0;
};

// One game, which waits only at ring moves. Its position is brought up to date only when something else is
// due.
class Playout {
 public:
  // False if the game is over.
  bool begin(const Position& start, Random& random) {
    position_ = start;
    return play_until_a_move(random);
  }

  // The steps of a move, in order.
  void draw(Random& random) { draw_ = SlotDraw(lane_counts_, random); }
  void choose() { move_ = position_.board_.move_to(mover_, draw_.among(destinations_)); }
  void move() {
    position_.board_.move_ring(mover_, move_);
    mover_ = opponent(mover_);
  }
  bool goes_on(Random& random) {
    find_moves();
    return (--markers_left_ > 0 && !position_.board_.has_any_row() && lane_counts_ != 0) || settle(random);
  }

  Outcome outcome() const { return position_.outcome(); }

 private:
  void find_moves() {
    destinations_ = position_.board_.destinations(mover_);
    lane_counts_ = destinations_.lane_counts();
  }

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
    find_moves();
    return true;
  }

  Position position_;
  Bitboard destinations_;
  std::uint64_t lane_counts_ = 0;
  SlotDraw draw_;
  Action move_;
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

  // Each step of a move waits for the one before, so several games take each step in turn.
  constexpr int kGamesInStep = 8;
  std::array<Playout, kGamesInStep> games;
  int playing = 0;
  while (playing < kGamesInStep && begin_next(games[playing])) ++playing;
  while (playing > 0) {
    const std::span<Playout> live = std::span(games).first(playing);
    // A copy can stay in a register.
    Random chooser = random;
    for (Playout& game : live) game.draw(chooser);
    random = chooser;
    for (Playout& game : live) game.choose();
    for (Playout& game : live) game.move();
    for (Playout* next = games.data() + playing; next != games.data();) {
      Playout& game = *--next;
      if (game.goes_on(random)) [[likely]]
        continue;
      outcomes.add(game.outcome());
      if (!begin_next(game)) game = games[--playing];
    }
  }
  return outcomes;
}

}  // namespace ringside
