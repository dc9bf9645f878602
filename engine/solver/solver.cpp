#include "engine/solver/solver.h"

#include <algorithm>
#include <optional>
#include <span>

#include "engine/rules/movegen.h"
#include "engine/solver/prover.h"

namespace ringside {
namespace {

using solver::Goal;

constexpr std::uint64_t kNodesBetweenPolls = 1024;

std::vector<Action> actions_of(const Position& position) {
  const ActionList actions = legal_actions(position);
  return {actions.begin(), actions.end()};
}

// Looks one action further at a time, so the first win that it finds is the shortest. A draw is two proofs:
// that each side can end the game without losing.
class Solving {
 public:
  Solving(const Position& root, const SolveLimits& limits)
      : root_(root),
        limits_(limits),
        prover_(limits.table_mebibytes, [this](std::uint64_t nodes) { return next_checkpoint(nodes); }) {
    for (const Side side : kSides)
      choices_[side] = limits.choices.empty() ? actions_of(root) : limits.choices;
  }

  Proof run() {
    const int furthest = std::min(limits_.actions, kLongestProof);
    for (proof_.horizon = 1; proof_.horizon <= furthest; ++proof_.horizon) {
      if (try_side(root_.actor()) || try_side(opponent(root_.actor())) || prover_.is_halted()) break;
    }
    if (proof_.verdict != Proven::kUnknown) find_line();
    proof_.nodes = prover_.nodes();
    return proof_;
  }

 private:
  std::uint64_t next_checkpoint(std::uint64_t nodes) {
    proof_.nodes = nodes;
    if (limits_.keep_going && !limits_.keep_going(proof_)) return 0;
    const std::uint64_t next_poll = nodes + kNodesBetweenPolls;
    return proof_.verdict == Proven::kUnknown ? std::min(next_poll, limits_.nodes) : next_poll;
  }

  // True if that gave the verdict.
  bool try_side(Side side) {
    if (!holds_within_[side] && can_force_from_root({side, true})) {
      holds_within_[side] = proof_.horizon;
      if (side == root_.actor()) holding_action_ = choices_[side].front();
    }
    if (!holds_within_[side]) return false;
    if (holds_within_[opponent(side)]) {
      proof_.verdict = Proven::kDraw;
      proof_.line = {holding_action_};
    } else if (can_force_from_root({side, false})) {
      proof_.verdict = side == root_.actor() ? Proven::kWin : Proven::kLoss;
      proof_.distance = proof_.horizon;
      // For the loser, this is what held out against one action fewer.
      proof_.line = {choices_[side].front()};
    }
    return proof_.verdict != Proven::kUnknown;
  }

  bool can_force_from_root(Goal goal) {
    const bool has_goal = root_.actor() == goal.side;
    const bool found = bring_forward(root_, choices_[goal.side], goal, proof_.horizon);
    return found == has_goal && !prover_.is_halted();
  }

  // Puts first an action that gets the actor its way within `actions`. False if there is none.
  bool bring_forward(const Position& position, std::span<Action> choices, Goal goal, int actions) {
    const auto found = std::ranges::find_if(choices, [&](Action action) {
      return prover_.can_force(position.after(action), goal, actions - 1) == (position.actor() == goal.side);
    });
    if (found == choices.end() || prover_.is_halted()) return false;
    std::rotate(choices.begin(), found, found + 1);
    return true;
  }

  void find_line() {
    const Side winner = proof_.verdict == Proven::kWin ? root_.actor() : opponent(root_.actor());
    for (Position position = root_.after(proof_.line.front()); !position.is_over();) {
      const Side actor = position.actor();
      const bool drawn = proof_.verdict == Proven::kDraw;
      const Goal goal{drawn ? actor : winner, drawn};
      // The loser looks for an action that denies a quicker win.
      const int length = drawn ? *holds_within_[actor] : proof_.distance - (actor == winner ? 0 : 1);

      std::vector<Action> choices = actions_of(position);
      const auto hint = std::ranges::find(choices, prover_.remembered(position, goal.side));
      if (hint != choices.end()) std::iter_swap(choices.begin(), hint);
      if (!bring_forward(position, choices, goal, length - static_cast<int>(proof_.line.size()))) return;
      proof_.line.push_back(choices.front());
      position.play(choices.front());
    }
  }

  const Position& root_;
  const SolveLimits& limits_;
  solver::Prover prover_;
  Proof proof_;
  // The root's actions, in the order in which each side's goals try them.
  PerSide<std::vector<Action>> choices_;
  PerSide<std::optional<int>> holds_within_;
  Action holding_action_;
};

}  // namespace

Proof solve(const Position& position, const SolveLimits& limits) {
  if (!position.is_over()) return Solving(position, limits).run();
  Proof proof;
  const Outcome outcome = position.outcome();
  proof.verdict = outcome == Outcome::kDraw              ? Proven::kDraw
                  : outcome == win_for(position.actor()) ? Proven::kWin
                                                         : Proven::kLoss;
  return proof;
}

std::string_view to_string(Proven verdict) {
  switch (verdict) {
    case Proven::kWin: return "win";
    case Proven::kLoss: return "loss";
    case Proven::kDraw: return "draw";
    case Proven::kUnknown: break;
  }
  return "unknown";
}

std::string to_string(const Proof& proof) {
  const bool has_distance = proof.verdict == Proven::kWin || proof.verdict == Proven::kLoss;
  return std::string(to_string(proof.verdict)) + (has_distance ? ' ' + std::to_string(proof.distance) : "");
}

}  // namespace ringside
