#include <fmt/format.h>

#include "bindings/cpp/encoding.h"
#include "bindings/cpp/inner.h"
#include "engine/rules/playout.h"

namespace ringside::api {
namespace {

float reward_for(ringside::Side side, ringside::Outcome outcome) {
  if (outcome == win_for(side)) return 1;
  return outcome == win_for(opponent(side)) ? -1 : 0;
}

}  // namespace

struct Environment::State {
  std::vector<Position> starts;
  std::vector<ringside::Position> games;
  Random random;
};

Environment::Environment(const std::vector<Position>& starts, std::uint64_t seed)
    : state_(std::make_unique<State>(State{starts, std::vector<ringside::Position>(starts.size()),
                                           Random(seed != 0 ? seed : fresh_seed())})) {
  for (std::size_t game = 0; game < size(); ++game) {
    if (inner(starts[game]).is_over())
      throw Error(fmt::format("game {} would start in a finished position", game));
  }
  reset();
}

Environment::~Environment() = default;

std::size_t Environment::size() const { return state_->games.size(); }

std::vector<Position> Environment::positions() const {
  std::vector<Position> all;
  all.reserve(size());
  for (const ringside::Position& position : state_->games) all.push_back(outer(position));
  return all;
}

void Environment::observe(std::uint8_t* observations, bool* masks, Side* actors) const {
  for (std::size_t game = 0; game < size(); ++game) {
    encode(state_->games[game], observations, masks, game);
    if (actors != nullptr) actors[game] = outer(state_->games[game].actor());
  }
}

void Environment::reset() {
  for (std::size_t game = 0; game < size(); ++game) state_->games[game] = inner(state_->starts[game]);
}

void Environment::step(const std::int64_t* actions, float* rewards, bool* ended) {
  // All are checked first, so that a refusal changes nothing.
  std::vector<Action> legal(size());
  for (std::size_t game = 0; game < size(); ++game) {
    const Result<Action> action = legal_action_at(state_->games[game], actions[game]);
    if (!action) throw Error(fmt::format("game {}: {}", game, action.error().message));
    legal[game] = *action;
  }
  for (std::size_t game = 0; game < size(); ++game) {
    ringside::Position& position = state_->games[game];
    const ringside::Side player = position.actor();
    position.play(legal[game]);
    if (rewards != nullptr) rewards[game] = reward_for(player, position.outcome());
    if (ended != nullptr) ended[game] = position.is_over();
    if (position.is_over()) position = inner(state_->starts[game]);
  }
}

void Environment::draw_random_actions(std::int64_t* actions) {
  for (std::size_t game = 0; game < size(); ++game) {
    actions[game] = index_of_action(random_action(state_->games[game], state_->random));
  }
}

}  // namespace ringside::api
