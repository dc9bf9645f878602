#include "tests/helpers/games.h"

#include "engine/rules/legality.h"
#include "engine/rules/movegen.h"
#include "engine/rules/playout.h"
#include "engine/rules/position_string.h"
#include "platform/text.h"

namespace ringside::test {

Game random_game(std::uint64_t seed, Rules rules) {
  Random random(seed);
  Game game{Position(rules)};
  while (!game.position().is_over()) game.play(random_action(game.position(), random)).or_throw();
  return game;
}

std::vector<Position> random_positions(int games, Rules rules) {
  std::vector<Position> positions;
  for (int seed = 1; seed <= games; ++seed) {
    const Game game = random_game(seed, rules);
    positions.push_back(game.start());
    for (const Action action : game.actions()) positions.push_back(positions.back().after(action));
  }
  return positions;
}

bool wins_within(const Position& position, Side side, int actions) {
  if (position.is_over()) return position.outcome() == win_for(side);
  // A row takes a move and two removals, so in less than that only a side that is ahead can win.
  const bool ahead = position.score(side) > position.score(opponent(side));
  if (actions <= 0 || (actions < 3 && position.phase() == Phase::kMove && !ahead)) return false;
  const bool choosing = position.actor() == side;
  for (const Action action : legal_actions(position)) {
    if (wins_within(position.after(action), side, actions - 1) == choosing) return choosing;
  }
  return !choosing;
}

Position position_of(std::string_view text, Rules rules) { return parse_position(text, rules).or_throw(); }

Position position_after(std::string_view tokens, const Position& start) {
  return play_tokens(start, split_words(tokens)).or_throw();
}

}  // namespace ringside::test
