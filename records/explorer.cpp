#include "records/explorer.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace ringside {

PositionMatcher::PositionMatcher(const Position& position) {
  for (int symmetry = 0; symmetry < kSymmetryCount; ++symmetry)
    keys_[symmetry] = transformed(position, static_cast<Symmetry>(symmetry)).key();
}

Symmetry PositionMatcher::turning_back(Action action, Key key) const {
  const auto order = [action](Symmetry symmetry) {
    const Action image = transformed(action, symmetry);
    const bool has_ends = image.kind() == ActionKind::kMove || image.kind() == ActionKind::kRemoveRow;
    return has_ends ? std::pair(image.from(), image.to()) : std::pair(image.point(), image.point());
  };
  std::optional<Symmetry> first;
  for (int symmetry = 0; symmetry < kSymmetryCount; ++symmetry) {
    const Symmetry back = inverse_of(static_cast<Symmetry>(symmetry));
    if (keys_[symmetry] == key && (!first || order(back) < order(*first))) first = back;
  }
  return first.value_or(Symmetry{});
}

Action PositionMatcher::representative(Action action) const {
  return transformed(action, turning_back(action, keys_.front()));
}

std::optional<PositionMatcher::Match> PositionMatcher::find(const Game& game) const {
  const std::vector<Action>& actions = game.actions();
  Position position = game.start();
  std::size_t played = 0;
  while (std::ranges::find(keys_, position.key()) == keys_.end()) {
    if (played == actions.size()) return std::nullopt;
    position.play(actions[played++]);
  }
  if (played == actions.size()) return Match{played, turning_back(Action(), position.key()), std::nullopt};
  const Symmetry symmetry = turning_back(actions[played], position.key());
  return Match{played, symmetry, transformed(actions[played], symmetry)};
}

std::vector<Action> PositionMatcher::continuation(const Game& game, const Match& match) {
  std::vector<Action> line;
  for (std::size_t index = match.actions_before; index < game.actions().size(); ++index)
    line.push_back(transformed(game.actions()[index], match.symmetry));
  return line;
}

void ResultCounts::add(Outcome outcome, Side side, std::uint64_t count) {
  games += count;
  if (outcome == win_for(side)) wins += count;
  if (outcome == Outcome::kDraw) draws += count;
  if (outcome == win_for(opponent(side))) losses += count;
}

std::optional<double> ResultCounts::score() const {
  if (finished() == 0) return std::nullopt;
  return static_cast<double>(2 * wins + draws) / static_cast<double>(2 * finished());
}

std::optional<PositionMatcher::Match> Explorer::add(const Game& game, Outcome outcome, std::uint64_t count) {
  const std::optional<PositionMatcher::Match> match = matcher_.find(game);
  if (!match) return std::nullopt;
  total_.add(outcome, side_, count);
  if (!match->next) return match;
  ExploredAction& explored = actions_[to_string(*match->next)];
  explored.action = *match->next;
  explored.results.add(outcome, side_, count);
  return match;
}

std::vector<ExploredAction> Explorer::actions() const {
  std::vector<ExploredAction> list;
  list.reserve(actions_.size());
  for (const auto& entry : actions_) list.push_back(entry.second);
  std::ranges::stable_sort(list, std::greater(),
                           [](const ExploredAction& each) { return each.results.games; });
  return list;
}

}  // namespace ringside
