#include "match/book_maker.h"

#include <fmt/format.h>

#include <cstdlib>

#include "engine/rules/playout.h"
#include "engine/rules/symmetry.h"

namespace ringside {
namespace {

constexpr int kMostTries = 5000;

}  // namespace

Game BookMaker::random_opening() {
  Game game{Position(Rules{recipe_.variant})};
  while (std::ssize(game.actions()) < recipe_.length && !game.position().is_over()) {
    game.play(random_action(game.position(), random_)).or_throw();
  }
  return game;
}

Result<Game> BookMaker::next() {
  for (int tries = 0; tries < kMostTries; ++tries) {
    Game game = random_opening();
    const Position& position = game.position();
    if (position.is_over() || position.removal_due() || !tried_.insert(canonical_key(position)).second)
      continue;
    engine_.set_position(position);
    const Result<SearchReport> report = engine_.search({.nodes = recipe_.nodes});
    if (!report) return report.error();
    const Score& score = report->lines.front().score;
    if (!score.mate && std::abs(score.centipoints) <= recipe_.margin) return game;
  }
  return Error{fmt::format("{} tries gave no new level opening", kMostTries)};
}

}  // namespace ringside
