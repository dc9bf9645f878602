#include <fmt/format.h>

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
  std::uint64_t seed = 0;
};

Environment::Environment(const std::vector<Position>& starts, std::uint64_t seed)
    : state_(std::make_unique<State>(State{starts, std::vector<ringside::Position>(starts.size()), seed})) {
  for (std::size_t game = 0; game < size(); ++game) set_position(game, starts[game]);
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

std::uint64_t Environment::seed() const { return state_->seed; }

void Environment::set_position(std::size_t game, const Position& position) {
  if (game >= size()) throw Error(fmt::format("there is no game {} among {}", game, size()));
  if (inner(position).is_over()) throw Error(fmt::format("game {} would start in a finished position", game));
  state_->games[game] = inner(position);
}

void Environment::reset() {
  for (std::size_t game = 0; game < size(); ++game) state_->games[game] = inner(state_->starts[game]);
}

std::vector<Position> Environment::step(const std::int64_t* actions, float* rewards, bool* ended) {
  // All are checked first, so that a refusal changes nothing.
  std::vector<Action> legal(size());
  for (std::size_t game = 0; game < size(); ++game) {
    const Result<Action> action = legal_action_at(state_->games[game], actions[game]);
    if (!action) throw Error(fmt::format("game {}: {}", game, action.error().message));
    legal[game] = *action;
  }
  std::vector<Position> last_positions;
  for (std::size_t game = 0; game < size(); ++game) {
    ringside::Position& position = state_->games[game];
    const ringside::Side player = position.actor();
    position.play(legal[game]);
    if (rewards != nullptr) rewards[game] = reward_for(player, position.outcome());
    if (ended != nullptr) ended[game] = position.is_over();
    if (position.is_over())
      last_positions.push_back(outer(std::exchange(position, inner(state_->starts[game]))));
  }
  return last_positions;
}

void Environment::draw_random_actions(std::int64_t* actions) {
  Random random = next_random(state_->seed);
  for (std::size_t game = 0; game < size(); ++game) {
    actions[game] = index_of_action(random_action(state_->games[game], random));
  }
}

}  // namespace ringside::api
