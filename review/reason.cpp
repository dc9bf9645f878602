#include "review/reason.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "engine/rules/movegen.h"
#include "engine/rules/threats.h"

namespace ringside {
namespace {

constexpr int kMostForcingMoves = 4;
// A ring with no more moves than this is shut in, if the best line leaves every ring this many more.
constexpr int kShutInMoves = 2;
constexpr int kFreerMoves = 3;
// Fewer markers than this explain nothing.
constexpr int kTellingFlips = 2;
// Nor do fewer of the opponent's pieces in a line.
constexpr int kTellingLineUp = 3;

// No action if there is none.
Action first_of(ActionKind kind, std::span<const Action> actions) {
  const auto found = std::ranges::find(actions, kind, &Action::kind);
  return found == actions.end() ? Action() : *found;
}

// The move, and one of the rows that are due after it.
std::vector<Action> move_and_row(const Position& position, Action move) {
  return {move, legal_actions(position.after(move))[0]};
}

bool has_row_due(const Position& position, Side side) {
  return position.removal_due() && position.actor() == side;
}

// For the actor, who is to move.
Action row_making_move(const Position& position) {
  if (position.phase() != Phase::kMove) return {};
  ActionList moves;
  add_moves(position.board(), position.actor(), row_making_destinations(position.board(), position.actor()),
            moves);
  for (const Action move : moves) {
    if (has_row_due(position.after(move), position.actor())) return move;
  }
  return {};
}

// Whether one side can make the next row within some number of its own moves, whatever the other does.
class ForcedRowSearch {
 public:
  ForcedRowSearch(Side side, std::uint64_t nodes) : side_(side), nodes_left_(nodes) {}

  // Nothing if the nodes ran out.
  std::optional<bool> succeeds(const Position& position, int moves) {
    const bool is_forced = forces(position, moves);
    return nodes_left_ == 0 ? std::nullopt : std::optional(is_forced);
  }

  // After a success from a position where the side was to move.
  Action first_move(int moves) const { return killers_[side_][moves]; }

 private:
  bool forces(const Position& position, int moves) {
    if (position.removal_due()) return position.actor() == side_;
    if (position.is_over() || position.phase() == Phase::kPlace || nodes_left_ == 0) return false;
    --nodes_left_;
    const bool is_attacking = position.actor() == side_;
    Action& killer = killers_[position.actor()][moves];
    if (const Action row = row_making_move(position)) {
      if (is_attacking) killer = row;
      return is_attacking;
    }
    if (is_attacking && moves == 1) return false;

    // What settled a position like this one will often do so again.
    ActionList actions = legal_actions(position);
    if (const auto found = std::ranges::find(actions, killer); found != actions.end())
      std::iter_swap(actions.begin(), found);
    for (const Action action : actions) {
      if (forces(position.after(action), is_attacking ? moves - 1 : moves) != is_attacking) continue;
      killer = action;
      return is_attacking;
    }
    return !is_attacking;
  }

  Side side_;
  std::uint64_t nodes_left_;
  PerSide<std::array<Action, kMostForcingMoves + 1>> killers_;
};

// One of the two turns, with its line.
struct Choice {
  Choice(const Position& before, const Evaluation& its_evaluation)
      : evaluation(its_evaluation),
        turns(turns_of(before, evaluation.line)),
        after(after_all(before, actions())),
        end(after_all(before, evaluation.line)) {}

  const std::vector<Action>& actions() const { return turns.front().actions; }
  // The position after so many turns, or at the end.
  const Position& after_turns(std::size_t count) const {
    return count < turns.size() ? turns[count].before : end;
  }

  const Evaluation& evaluation;
  std::vector<Turn> turns;
  Position after;
  Position end;
};

// The turn's move, and the position in which it is made. No action if there is none.
std::pair<Position, Action> move_of(const Turn& turn) {
  const auto move = std::ranges::find(turn.actions, ActionKind::kMove, &Action::kind);
  if (move == turn.actions.end()) return {turn.before, {}};
  return {after_all(turn.before, {turn.actions.begin(), move}), *move};
}

// The turn's move and row, if the one makes the other.
std::vector<Action> own_row_of(const Turn& turn) {
  const auto [position, move] = move_of(turn);
  if (!move || !has_row_due(position.after(move), turn.side())) return {};
  return move_and_row(position, move);
}

// Those of the owner's colour that the turn's move flips, as points.
std::vector<Action> flips_of(const Turn& turn, Side owner) {
  const auto [position, move] = move_of(turn);
  std::vector<Action> points;
  if (!move) return points;
  const Position after = position.after(move);
  for (const Point point : kAllPoints) {
    if (position.at(point) == marker_of(owner) && after.at(point) != marker_of(owner))
      points.push_back(Action::place(point));
  }
  return points;
}

// How many more of the other side's markers than of the mover's own it flips.
int gain_of(const Turn& turn) {
  return static_cast<int>(std::ssize(flips_of(turn, opponent(turn.side()))) -
                          std::ssize(flips_of(turn, turn.side())));
}

Why why_of_flips(Reason reason, const Turn& turn, Side owner) {
  std::vector<Action> evidence = flips_of(turn, owner);
  const int count = static_cast<int>(evidence.size());
  evidence.insert(evidence.begin(), move_of(turn).second);
  return {reason, count, std::move(evidence)};
}

// The side's ring with the fewest moves.
std::pair<int, Point> least_free_ring(const Position& position, Side side) {
  std::pair least(kMaxActions, Point{});
  for (const Point point : kAllPoints) {
    if (position.at(point) != ring_of(side)) continue;
    const int moves = position.board().reach_of(mask_of(point)).destinations.count();
    if (moves < least.first) least = {moves, point};
  }
  return least;
}

std::optional<Point> step_from(Point point, Coordinates step, int count) {
  const auto [column, row] = coordinates_of(point);
  return point_at({column + count * step.column, row + count * step.row});
}

// The place for a row that has the most of the side's markers and rings, and no ring of the other's.
Why best_line_up(const Position& position, Side side, Reason reason) {
  constexpr int kRowSteps = kRowLength - 1;
  Why best{.reason = reason};
  for (const Point first : kAllPoints) {
    for (const Coordinates step : kAxisSteps) {
      const std::optional<Point> last = step_from(first, step, kRowSteps);
      if (!last) continue;
      int pieces = 0;
      bool is_blocked = false;
      for (int count = 0; count <= kRowSteps; ++count) {
        const Piece piece = position.at(step_from(first, step, count).value());
        if (piece == marker_of(side) || piece == ring_of(side)) ++pieces;
        if (piece == ring_of(opponent(side))) is_blocked = true;
      }
      if (!is_blocked && pieces > best.count)
        best = {reason, pieces, {Action::remove_row(first, *last).value()}};
    }
  }
  return best;
}

// No ring can jump a marker there along one of the three lines, or more.
bool is_on_edge(Point point) {
  return std::ranges::any_of(kAxisSteps, [point](Coordinates step) {
    return !step_from(point, step, 1) || !step_from(point, step, -1);
  });
}

// Where the turn places or moves a ring, if it does.
std::optional<Point> destination_of(const Turn& turn) {
  if (const Action move = move_of(turn).second) return move.to();
  const Action placement = first_of(ActionKind::kPlace, turn.actions);
  return placement ? std::optional(placement.point()) : std::nullopt;
}

class Comparison {
 public:
  Comparison(const Position& before, const Evaluation& played, const Evaluation& best, std::uint64_t nodes)
      : side_(before.actor()),
        other_(opponent(side_)),
        played_(before, played),
        best_(before, best),
        nodes_(nodes) {}

  Why why() const {
    for (const auto check :
         {&Comparison::row_at_once, &Comparison::wrong_removal, &Comparison::marker_race,
          &Comparison::forced_row, &Comparison::forced_win, &Comparison::rows_in_lines,
          &Comparison::shut_in_ring, &Comparison::flips, &Comparison::line_ups, &Comparison::edge}) {
      if (Why found = (this->*check)(); found.reason != Reason::kNone) return found;
    }
    return {};
  }

 private:
  Why row_at_once() const {
    if (played_.after.removal_due() && !best_.after.removal_due())
      return {Reason::kMakesOpponentsRow, 0, {legal_actions(played_.after)[0]}};
    std::vector<Action> missed = own_row_of(best_.turns.front());
    if (!missed.empty() && own_row_of(played_.turns.front()).empty())
      return {Reason::kMissesRow, 0, std::move(missed)};
    const Action allowed = row_making_move(played_.after);
    if (!allowed || best_.after.removal_due() || row_making_move(best_.after)) return {};
    std::vector<Action> taken =
        played_.turns.size() > 1 ? own_row_of(played_.turns[1]) : std::vector<Action>();
    return {Reason::kAllowsRow, 0, taken.empty() ? move_and_row(played_.after, allowed) : std::move(taken)};
  }

  // With another move as well, the removal might not be to blame.
  Why wrong_removal() const {
    if (first_of(ActionKind::kMove, played_.actions()) != first_of(ActionKind::kMove, best_.actions()))
      return {};
    const auto [played, best] = std::ranges::mismatch(played_.actions(), best_.actions());
    if (played == played_.actions().end()) return {};
    if (played->kind() == ActionKind::kRemoveRow) return {Reason::kWrongRow, 0, {*played, *best}};
    if (played->kind() != ActionKind::kRemoveRing) return {};
    return {Reason::kWrongRing, 0, {Action::place(played->point()), Action::place(best->point())}};
  }

  Why marker_race() const {
    if (played_.evaluation.verdict == Proven::kUnknown || played_.end.ending() != Ending::kMarkers) return {};
    return {Reason::kLosesMarkerRace, 0, move_in(played_, 1)};
  }

  Why forced_row() const {
    // A row that has just been made would be counted as missing from what follows.
    if (played_.after.score(side_) != best_.after.score(side_)) return {};
    if (Why allowed = row_forced_after_only(played_, best_, other_); allowed.count > 0) {
      allowed.reason = Reason::kAllowsForcedRow;
      return allowed;
    }
    const int moves = row_forced_after_only(best_, played_, side_).count;
    if (moves == 0) return {};
    return {Reason::kMissesForcedRow, moves + 1, move_in(best_, 0)};
  }

  // The fewest moves in which the side forces a row after one turn, if it is proven not to after the other.
  Why row_forced_after_only(const Choice& one, const Choice& other, Side side) const {
    ForcedRowSearch search(side, nodes_);
    for (int moves = 1; moves <= kMostForcingMoves; ++moves) {
      if (search.succeeds(one.after, moves) != true) continue;
      if (ForcedRowSearch(side, nodes_).succeeds(other.after, moves) != false) return {};
      const Action first = search.first_move(moves);
      return {.count = moves, .evidence = first ? std::vector{first} : std::vector<Action>()};
    }
    return {};
  }

  Why forced_win() const {
    if (played_.evaluation.verdict == Proven::kLoss)
      return {Reason::kAllowsForcedWin, 0, move_in(played_, 1)};
    if (best_.evaluation.verdict == Proven::kWin) return {Reason::kMissesForcedWin, 0, move_in(best_, 0)};
    return {};
  }

  // Over the turns that both lines have.
  Why rows_in_lines() const {
    const auto length = [](const Choice& choice) {
      return choice.end.is_over() ? SIZE_MAX : choice.turns.size();
    };
    const std::size_t turns = std::min(length(played_), length(best_));
    const auto rows = [&](const Choice& choice, Side side) { return choice.after_turns(turns).score(side); };
    if (const std::vector<Action> made = own_row_of(played_.turns.front());
        !made.empty() && own_row_of(best_.turns.front()).empty() &&
        best_.end.score(side_) >= played_.after.score(side_)) {
      return {Reason::kHastyRow, 0, {made.back()}};
    }
    if (rows(played_, side_) - rows(played_, other_) >= rows(best_, side_) - rows(best_, other_)) return {};
    if (rows(played_, other_) > rows(best_, other_))
      return row_in_line(Reason::kConcedesRow, played_, other_, rows(best_, other_));
    return row_in_line(Reason::kGivesUpRow, best_, side_, rows(played_, side_));
  }

  // The row that takes the side past a score, and in which of its turns.
  static Why row_in_line(Reason reason, const Choice& choice, Side side, int score) {
    Why why{.reason = reason};
    for (const Turn& turn : choice.turns) {
      if (turn.side() != side) continue;
      if (++why.count == 1 && move_of(turn).second) why.evidence.push_back(move_of(turn).second);
      if (after_all(turn.before, turn.actions).score(side) <= score) continue;
      if (const Action row = first_of(ActionKind::kRemoveRow, turn.actions)) why.evidence.push_back(row);
      break;
    }
    return why;
  }

  // Once the opponent has replied.
  Why shut_in_ring() const {
    if (played_.after_turns(2).phase() != Phase::kMove || best_.after_turns(2).phase() != Phase::kMove)
      return {};
    const auto [moves, ring] = least_free_ring(played_.after_turns(2), side_);
    if (moves > kShutInMoves || least_free_ring(best_.after_turns(2), side_).first < moves + kFreerMoves)
      return {};
    Why why{Reason::kShutsInRing, moves, move_in(played_, 1)};
    why.evidence.push_back(Action::place(ring));
    return why;
  }

  Why flips() const {
    if (played_.turns.size() > 1 && best_.turns.size() > 1) {
      const int lost = gain_of(played_.turns[1]);
      if (lost >= kTellingFlips + std::max(0, gain_of(best_.turns[1])))
        return why_of_flips(Reason::kLeavesFlips, played_.turns[1], side_);
    }
    const Turn& played = played_.turns.front();
    const Turn& best = best_.turns.front();
    if (gain_of(best) - gain_of(played) < kTellingFlips) return {};
    return gain_of(best) < -gain_of(played) ? why_of_flips(Reason::kFlipsOwnMarkers, played, side_)
                                            : why_of_flips(Reason::kMissesFlips, best, other_);
  }

  // A row that is removed takes its pieces with it, so the scores have to agree.
  Why line_ups() const {
    const auto excess = [](const Position& one, const Position& other, Side side, Reason reason) {
      Why why = best_line_up(one, side, reason);
      const bool is_more =
          one.score(side) == other.score(side) && why.count > best_line_up(other, side, reason).count;
      return is_more ? why : Why();
    };
    Why allowed = excess(played_.after_turns(2), best_.after_turns(2), other_, Reason::kAllowsLineUp);
    return allowed.count >= kTellingLineUp ? allowed
                                           : excess(best_.after, played_.after, side_, Reason::kMissesLineUp);
  }

  Why edge() const {
    const std::optional<Point> played = destination_of(played_.turns.front());
    const std::optional<Point> best = destination_of(best_.turns.front());
    if (!played || !best || is_on_edge(*played) || !is_on_edge(*best)) return {};
    // A ring that is scored leaves no marker.
    if (played_.after.at(*played) != ring_of(side_) || best_.after.at(*best) != ring_of(side_)) return {};
    return {Reason::kMissesEdge, 0, {Action::place(*played)}};
  }

  // The move of one of the line's turns, if it has one.
  static std::vector<Action> move_in(const Choice& choice, std::size_t turn) {
    const Action move = turn < choice.turns.size() ? move_of(choice.turns[turn]).second : Action();
    return move ? std::vector{move} : std::vector<Action>();
  }

  Side side_;
  Side other_;
  Choice played_;
  Choice best_;
  std::uint64_t nodes_;
};

}  // namespace

Why why_worse(const Position& before, const Evaluation& played, const Evaluation& best, std::uint64_t nodes) {
  return Comparison(before, played, best, nodes).why();
}

}  // namespace ringside
