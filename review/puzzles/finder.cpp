#include "review/puzzles/finder.h"

#include <algorithm>

#include "engine/rules/movegen.h"
#include "engine/rules/symmetry.h"
#include "platform/host.h"

namespace ringside {
namespace {

// To prove that a turn does not win, the solver has to see the opponent end the game: with one more row, or
// as the markers run out.
bool is_within_reach(const Position& position) {
  constexpr int kMostMarkersLeft = 10;
  return position.score(opponent(position.actor())) + 1 == position.rules().winning_score() ||
         position.markers_left() <= kMostMarkersLeft;
}

}  // namespace

std::vector<Puzzle> PuzzleFinder::find_in(const Game& game) {
  std::vector<Puzzle> puzzles;
  const auto try_position = [&](const Position& position) {
    if (position.phase() != Phase::kMove || position.rules().referee != Referee::kOfficial) return;
    if (!is_within_reach(position) || met_.contains(canonical_key(position))) return;
    const std::optional<Puzzle> puzzle = is_promising(position) ? prove_puzzle(position) : std::nullopt;
    if (!puzzle) return;
    puzzles.push_back(*puzzle);
    Position now = position;
    for (const Action action : puzzle->solution) {
      met_.insert(canonical_key(now));
      now.play(action);
    }
  };
  Position position = game.start();
  try_position(position);
  for (const Action action : game.actions()) {
    position.play(action);
    try_position(position);
  }
  return puzzles;
}

// In most positions either two moves win or nothing is near, and a glance at each move shows that.
bool PuzzleFinder::is_promising(const Position& position) const {
  constexpr std::uint64_t kShare = 256;
  const std::uint64_t glance = std::max(nodes_, kDefaultPuzzleNodes) / kShare;
  const ActionList moves = legal_actions(position);
  int wins = 0;
  int open = 0;
  for (const Action move : moves) {
    const Proven verdict = prove(position, glance, {move}).verdict;
    wins += verdict == Proven::kWin;
    open += verdict == Proven::kUnknown;
    if (wins > 1 || open > moves.size() / 2 + 1) return false;
  }
  return moves.size() > 1 && wins + open > 0;
}

std::optional<Puzzle> PuzzleFinder::prove_puzzle(const Position& position) const {
  const Proof proof = prove(position, nodes_);
  if (proof.verdict != Proven::kWin || stop_.stop_requested()) return std::nullopt;

  std::vector<Position> first_turn;
  Position now = position;
  for (; now.actor() == position.actor() && !now.is_over(); now.play(proof.line[first_turn.size() - 1])) {
    first_turn.push_back(now);
  }
  const int length = static_cast<int>(first_turn.size());
  for (int step = 0; step < length; ++step) {
    const int excused = now.is_over() && step > 0 ? length - step : 0;
    if (!others_fail(first_turn[step], proof.line[step], excused)) return std::nullopt;
  }
  return Puzzle{position, proof.line};
}

bool PuzzleFinder::others_fail(const Position& position, Action chosen, int excused) const {
  return std::ranges::all_of(legal_actions(position), [&](Action action) {
    if (action == chosen) return true;
    const Proof proof = prove(position, nodes_, {action});
    return proof.verdict == Proven::kWin ? proof.distance <= excused : proof.verdict != Proven::kUnknown;
  });
}

Proof PuzzleFinder::prove(const Position& position, std::uint64_t nodes, std::vector<Action> choices) const {
  return solve(position, {.nodes = nodes, .choices = std::move(choices), .keep_going = [this](const Proof&) {
                            return !should_stop(stop_);
                          }});
}

}  // namespace ringside
