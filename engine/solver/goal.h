// What one side sets out to prove, and how many actions that must take at the least.
#pragma once

#include <algorithm>

#include "engine/rules/position.h"

namespace ringside::solver {

// To end the game with a win, or with anything but a loss.
struct Goal {
  Side side = Side::kWhite;
  bool draw_suffices = false;

  bool is_met_by(Outcome outcome) const {
    return outcome == win_for(side) || (draw_suffices && outcome == Outcome::kDraw);
  }
};

// Whether `actions` are surely too few to leave every ring without a move.
bool cannot_be_blocked_within(const Position& position, int actions);

// The fewest actions in which each kind of ending could meet a goal, even with the opponent's help.
class Distances {
 public:
  // The game must not be over.
  Distances(const Position& position, Goal goal) {
    PerSide<int> score{{position.score(Side::kWhite), position.score(Side::kBlack)}};
    int markers = position.marker_count();
    // What must happen before anything is left open: the placements, or the removal that is due.
    int forced = 2 * kRingsPerSide - position.rings_placed();
    if (position.removal_due()) {
      ++score[position.actor()];
      forced = position.phase() == Phase::kRemoveRow ? kActionsPerRow : 1;
      if (position.phase() == Phase::kRemoveRow) markers -= kRowLength;
    }
    const Rules rules = position.rules();
    if (score[opponent(goal.side)] == rules.winning_score()) return;

    const int rows_to_win = rules.winning_score() - score[goal.side];
    rows_to_lead_ = std::max(0, score[opponent(goal.side)] - score[goal.side] + (goal.draw_suffices ? 0 : 1));
    // One move can make several rows, but only out of markers that are there.
    const int moves = std::max(position.removal_due() ? 0 : 1, kRowLength * rows_to_win - markers);
    by_rings_ = forced + moves + kActionsPerRow * rows_to_win;
    by_later_rings_ = by_rings_ + (moves == 1 ? 1 : 0);
    by_markers_ = forced + rules.marker_supply() - markers + (kActionsPerRow + kRowLength) * rows_to_lead_;
    // Under CodinGame's referee, blocking wins whatever the score.
    by_block_ = rules.referee == Referee::kCodinGame ? 0 : forced + kActionsPerRow * rows_to_lead_;
  }

  // Whether the goal would be met if the game ended on the present score.
  bool leads() const { return rows_to_lead_ == 0; }

  bool exceed(const Position& position, int actions) const {
    return by_rings_ > actions && others_exceed(position, actions);
  }
  // For a ring move: whether they do unless this very move makes a row for the goal's side.
  bool exceed_without_row(const Position& position, int actions) const {
    return by_later_rings_ > actions && others_exceed(position, actions);
  }

  // About how many moves a search of `actions` has to try in full.
  int open_moves(const Position& position, int actions) const {
    return std::max(actions - by_rings_, by_markers_ <= actions ? position.markers_left() - 1 : 0);
  }

 private:
  static constexpr int kActionsPerRow = 2;
  static constexpr int kNever = 1000;

  bool others_exceed(const Position& position, int actions) const {
    return by_markers_ > actions && (by_block_ > actions || cannot_be_blocked_within(position, actions));
  }

  int rows_to_lead_ = kNever;
  int by_rings_ = kNever;
  int by_later_rings_ = kNever;  // if the first move makes no row
  int by_markers_ = kNever;
  int by_block_ = kNever;
};

}  // namespace ringside::solver
