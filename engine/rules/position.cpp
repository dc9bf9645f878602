#include "engine/rules/position.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "engine/rules/setup.h"

namespace ringside {
namespace {

int count_of(const Setup& setup, Piece piece) {
  return static_cast<int>(std::count(setup.pieces.begin(), setup.pieces.end(), piece));
}

int markers_in(const Setup& setup) {
  return count_of(setup, Piece::kWhiteMarker) + count_of(setup, Piece::kBlackMarker);
}

std::optional<SetupFault> fault_of_scores(const Setup& setup, Rules rules) {
  const int winning = rules.winning_score();
  for (const Side side : kSides) {
    if (setup.score[side] < 0 || setup.score[side] > winning) {
      return SetupFault{fmt::format("{}'s score is {}, but a score in the {} game is 0 to {}",
                                    side_name(side), setup.score[side], to_string(rules.variant), winning),
                        ""};
    }
  }
  const int winners = (setup.score[Side::kWhite] == winning) + (setup.score[Side::kBlack] == winning);
  if (winners == 2) return SetupFault{"one score must be lower", "both scores are winning"};
  if (winners == 1 && setup.ring_owed) return SetupFault{"nobody can owe a ring", "the game is already won"};
  return std::nullopt;
}

// What would give a side the rings that it should have, or nothing if it has them.
std::string ring_advice(const Setup& setup, Side side, int wanted) {
  const int missing = wanted - count_of(setup, ring_of(side));
  if (missing == 0) return "";
  if (missing == 1) return fmt::format("{} needs another ring", side_name(side));
  if (missing > 1) return fmt::format("{} needs {} more rings", side_name(side), missing);
  if (missing == -1) return fmt::format("{} has a ring too many", side_name(side));
  return fmt::format("{} has {} rings too many", side_name(side), -missing);
}

std::string rings_advice(const Setup& setup, PerSide<int> wanted) {
  const std::string white = ring_advice(setup, Side::kWhite, wanted[Side::kWhite]);
  const std::string black = ring_advice(setup, Side::kBlack, wanted[Side::kBlack]);
  return white.empty() || black.empty() ? white + black : white + " and " + black;
}

std::string placement_advice(const Setup& setup, int white, int black) {
  const int most = std::max(white, black);
  if (most > kRingsPerSide) return rings_advice(setup, {{kRingsPerSide, kRingsPerSide}});
  if (white == black) return "White must be next to move";
  const int white_lead = setup.next_mover == Side::kBlack && white > black ? 1 : 0;
  const std::string advice = rings_advice(setup, {{most, most - white_lead}});
  return white == black + 1 ? advice + ", or must be next to move" : advice;
}

std::optional<SetupFault> fault_of_rings(const Setup& setup) {
  const int white = count_of(setup, Piece::kWhiteRing);
  const int black = count_of(setup, Piece::kBlackRing);
  if (white + setup.score[Side::kWhite] == kRingsPerSide &&
      black + setup.score[Side::kBlack] == kRingsPerSide) {
    return std::nullopt;
  }
  const bool nothing_played = markers_in(setup) == 0 && setup.score == PerSide<int>{} && !setup.ring_owed;
  const int white_lead = setup.next_mover == Side::kWhite ? 0 : 1;
  if (nothing_played && black < kRingsPerSide && white == black + white_lead) return std::nullopt;
  const PerSide<int> in_play{
      {kRingsPerSide - setup.score[Side::kWhite], kRingsPerSide - setup.score[Side::kBlack]}};
  return SetupFault{
      nothing_played ? placement_advice(setup, white, black) : rings_advice(setup, in_play),
      fmt::format("{} white and {} black rings fit neither placement (no markers, no score, the "
                  "right side to place) nor play (rings + score = 5)",
                  white, black)};
}

}  // namespace

std::optional<SetupFault> find_setup_fault(const Setup& setup, Rules rules) {
  const int markers = markers_in(setup);
  if (markers > rules.marker_supply()) {
    return SetupFault{
        fmt::format("{} of the markers must go", markers - rules.marker_supply()),
        fmt::format("there are {} markers and the game has only {}", markers, rules.marker_supply())};
  }
  if (std::optional<SetupFault> fault = fault_of_scores(setup, rules)) return fault;
  return fault_of_rings(setup);
}

Position::Position(Rules rules) : rules_(rules) { key_ = fresh_key(); }

Result<Position> Position::from_setup(const Setup& setup, Rules rules) {
  if (const std::optional<SetupFault> fault = find_setup_fault(setup, rules)) return Error{fault->message()};

  Position position(rules);
  for (const Point point : kAllPoints) position.board_.put(point, setup.pieces[index_of(point)]);
  position.next_mover_ = setup.next_mover;
  position.marker_count_ = static_cast<std::uint8_t>(markers_in(setup));
  for (const Side side : kSides) {
    position.score_[side] = static_cast<std::uint8_t>(setup.score[side]);
    position.rings_placed_ += count_of(setup, ring_of(side)) + setup.score[side];
  }
  if (setup.ring_owed) {
    position.enter(Phase::kRemoveRing, *setup.ring_owed);
  } else {
    position.settle();
  }
  position.key_ = position.fresh_key();
  return position;
}

Setup Position::setup() const {
  Setup setup;
  for (const Point point : kAllPoints) setup.pieces[index_of(point)] = at(point);
  setup.next_mover = next_mover_;
  for (const Side side : kSides) setup.score[side] = score_[side];
  if (phase_ == Phase::kRemoveRing) setup.ring_owed = actor_;
  return setup;
}

Ending Position::ending() const {
  if (!is_over()) return Ending::kNone;
  if (std::max(score(Side::kWhite), score(Side::kBlack)) == rules_.winning_score()) return Ending::kRings;
  return markers_left() == 0 ? Ending::kMarkers : Ending::kBlocked;
}

Outcome Position::outcome() const {
  if (!is_over()) return Outcome::kNone;
  if (rules_.referee == Referee::kCodinGame && ending() == Ending::kBlocked)
    return win_for(opponent(next_mover_));
  const int white_lead = score(Side::kWhite) - score(Side::kBlack);
  if (white_lead == 0) return Outcome::kDraw;
  return white_lead > 0 ? Outcome::kWhiteWins : Outcome::kBlackWins;
}

Key Position::fresh_key() const {
  Key key =
      kZobrist.variant[static_cast<int>(rules_.variant)] ^ kZobrist.referee[static_cast<int>(rules_.referee)];
  for_each_point(board_.occupied(), [&](Point point) { key ^= kZobrist.piece(at(point), point); });
  for (const Side side : kSides) key ^= kZobrist.score[side][score_[side]];
  if (next_mover_ == Side::kBlack) key ^= kZobrist.black_moves_next;
  if (phase_ == Phase::kRemoveRing) key ^= kZobrist.ring_owed[actor_];
  return key;
}

Key Position::key_after_other(Action action) const {
  switch (action.kind()) {
    case ActionKind::kPlace:
      return key_ ^ kZobrist.piece(ring_of(actor_), action.point()) ^ kZobrist.black_moves_next;
    case ActionKind::kRemoveRow: {
      Key key = key_ ^ kZobrist.ring_owed[actor_];
      for (int step = 0; step < kRowLength; ++step)
        key ^= kZobrist.piece(marker_of(actor_), point_in(action.from_slot() + step));
      return key;
    }
    case ActionKind::kRemoveRing:
      return key_ ^ kZobrist.piece(ring_of(actor_), action.point()) ^ kZobrist.ring_owed[actor_] ^
             kZobrist.score[actor_][score_[actor_]] ^ kZobrist.score[actor_][score_[actor_] + 1];
    default: return key_ ^ kZobrist.black_moves_next;
  }
}

void Position::play_other(Action action) {
  switch (action.kind()) {
    case ActionKind::kPlace:
      board_.toggle_ring(actor_, action.point());
      ++rings_placed_;
      [[fallthrough]];
    case ActionKind::kPass:
      next_mover_ = opponent(next_mover_);
      settle();
      break;
    case ActionKind::kRemoveRow:
      board_.remove_row(action);
      marker_count_ -= kRowLength;
      phase_ = Phase::kRemoveRing;
      break;
    case ActionKind::kRemoveRing:
      board_.toggle_ring(actor_, action.point());
      ++score_[actor_];
      settle();
      break;
    case ActionKind::kMove:
    case ActionKind::kNone: break;
  }
}

void Position::settle_after_move() {
  const bool last_marker_ends_it = rules_.referee == Referee::kCodinGame && markers_left() == 0 &&
                                   !board_.row_starts(opponent(next_mover_)).any();
  if (last_marker_ends_it) return enter(Phase::kOver, next_mover_);
  settle();
}

void Position::settle() {
  const Side last_mover = opponent(next_mover_);
  if (rings_placed_ < 2 * kRingsPerSide) return enter(Phase::kPlace, next_mover_);
  if (std::max(score(Side::kWhite), score(Side::kBlack)) == rules_.winning_score()) {
    return enter(Phase::kOver, next_mover_);
  }
  if (board_.has_any_row()) {
    return enter(Phase::kRemoveRow, board_.row_starts(last_mover).any() ? last_mover : next_mover_);
  }
  if (markers_left() == 0) return enter(Phase::kOver, next_mover_);
  if (board_.destinations(next_mover_).any()) return enter(Phase::kMove, next_mover_);
  const bool may_pass = rules_.referee != Referee::kCodinGame && board_.destinations(last_mover).any();
  enter(may_pass ? Phase::kPass : Phase::kOver, next_mover_);
}

}  // namespace ringside
