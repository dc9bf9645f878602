#include "engine/rules/game.h"

#include <algorithm>

#include "engine/rules/legality.h"

namespace ringside {

Status Game::play(Action action) {
  if (Status legal = check_legal(position_, action); !legal) return legal;
  position_.play(action);
  actions_.push_back(action);
  return Ok{};
}

void Game::keep_first(std::size_t count) {
  actions_.resize(std::min(count, actions_.size()));
  position_ = start_;
  for (const Action action : actions_) position_.play(action);
}

std::vector<Turn> turns_of(const Game& game) {
  std::vector<Turn> turns;
  Position position = game.start();
  for (const Action action : game.actions()) {
    if (turns.empty() || turns.back().side() != position.actor()) turns.push_back({position, {}});
    turns.back().actions.push_back(action);
    position.play(action);
  }
  return turns;
}

}  // namespace ringside
