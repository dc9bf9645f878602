// A moment in a game: the pieces, the scores, and who has to do what.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/rules/board.h"
#include "engine/rules/rules.h"
#include "engine/rules/zobrist.h"
#include "platform/result.h"

namespace ringside {

// What the actor has to do.
enum class Phase : std::uint8_t { kPlace, kMove, kRemoveRow, kRemoveRing, kPass, kOver };

// A position as plain data, for building one by hand. It need not be valid.
struct Setup {
  std::array<Piece, kPointCount> pieces{};
  Side next_mover = Side::kWhite;
  PerSide<int> score;
  std::optional<Side> ring_owed;
};

// Copy a position to keep it: there is no undo.
class Position {
 public:
  // The empty board.
  Position() : Position(Rules{}) {}
  explicit Position(Rules rules);

  // Refuses what cannot stand on a board under these rules.
  static Result<Position> from_setup(const Setup& setup, Rules rules = {});
  Setup setup() const;

  const Board& board() const { return board_; }
  Piece at(Point point) const { return board_.at(point); }
  Rules rules() const { return rules_; }
  Phase phase() const { return phase_; }
  // Who chooses the next action; in a finished game, the next mover.
  Side actor() const { return actor_; }
  // Who makes the next placement, ring move or pass, once any removals are done.
  Side next_mover() const { return next_mover_; }
  int score(Side side) const { return score_[side]; }
  int marker_count() const { return marker_count_; }
  int markers_left() const { return rules_.marker_supply() - marker_count_; }
  int rings_placed() const { return rings_placed_; }

  bool is_over() const { return phase_ == Phase::kOver; }
  bool removal_due() const { return phase_ == Phase::kRemoveRow || phase_ == Phase::kRemoveRing; }
  Outcome outcome() const;
  Ending ending() const;

  Key key() const { return key_; }
  // The key worked out from nothing, which always equals key().
  Key fresh_key() const;

  // The action must be legal; see legality.h for one from outside.
  void play(Action action) {
    key_ = key_after(action);
    if (action.kind() == ActionKind::kMove) {
      move_ring(action);
    } else {
      play_other(action);
    }
  }
  Position after(Action action) const {
    Position next = *this;
    next.play(action);
    return next;
  }

  Key key_after(Action action) const {
    return action.kind() == ActionKind::kMove ? key_after_move(action) : key_after_other(action);
  }

  bool operator==(const Position&) const = default;

 private:
  // A playout has no use for keys, and changes only the board between removals.
  friend class Playout;

  Key key_after_move(Action move) const {
    const unsigned to = move.to_slot();
    // The flipped run ends just before the destination, and at the latest at the ring that moves.
    const std::uint64_t behind = board_.markers().lane(to / kLaneBits) << (kLaneBits - to % kLaneBits);
    const Key flips = kZobrist.flips_before[to] ^ kZobrist.flips_before[to - std::countl_one(behind)];
    return key_ ^ flips ^ kZobrist.black_moves_next ^ kZobrist.piece(ring_of(actor_), move.from()) ^
           kZobrist.piece(marker_of(actor_), move.from()) ^ kZobrist.piece(ring_of(actor_), move.to());
  }
  Key key_after_other(Action action) const;

  // These leave the key alone.
  void move_ring(Action move) {
    board_.move_ring(actor_, move);
    ++marker_count_;
    actor_ = next_mover_ = opponent(actor_);
    const bool play_goes_on =
        !board_.has_any_row() && marker_count_ < kMarkerSupply && board_.destinations(actor_).any();
    if (!play_goes_on) settle_after_move();
  }
  void play_other(Action action);

  // These work out the phase and the actor, when no ring is owed.
  void settle();
  void settle_after_move();
  void enter(Phase phase, Side actor) {
    phase_ = phase;
    actor_ = actor;
  }

  Board board_;
  Key key_ = 0;
  Rules rules_;
  Phase phase_ = Phase::kPlace;
  Side actor_ = Side::kWhite;
  Side next_mover_ = Side::kWhite;
  PerSide<std::uint8_t> score_;
  std::uint8_t marker_count_ = 0;
  std::uint8_t rings_placed_ = 0;
};

}  // namespace ringside
