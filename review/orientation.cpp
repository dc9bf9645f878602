#include "review/orientation.h"

#include <algorithm>
#include <array>
#include <utility>

namespace ringside {
namespace {

// The start decides, or else the first action that tells the images apart. So a game keeps its orientation as
// it grows.
std::vector<int> sort_key_of(const Game& game) {
  std::vector<int> key;
  key.reserve(kPointCount + 2 * game.actions().size());
  for (const Point point : kAllPoints) key.push_back(static_cast<int>(game.start().at(point)));
  for (const Action action : game.actions()) {
    if (action.kind() == ActionKind::kMove || action.kind() == ActionKind::kRemoveRow) {
      key.insert(key.end(), {index_of(action.from()), index_of(action.to())});
    } else if (action.kind() != ActionKind::kPass) {
      key.push_back(index_of(action.point()));
    }
  }
  return key;
}

}  // namespace

Symmetry standard_symmetry(const Game& game) {
  std::array<std::vector<int>, kSymmetryCount> keys;
  for (int index = 0; index < kSymmetryCount; ++index)
    keys[index] = sort_key_of(transformed(game, static_cast<Symmetry>(index)));
  return static_cast<Symmetry>(std::ranges::min_element(keys) - keys.begin());
}

// A reflection undoes itself.
Symmetry inverse_of(Symmetry symmetry) {
  constexpr int kRotations = kSymmetryCount / 2;
  const int index = static_cast<int>(symmetry);
  return index < kRotations ? static_cast<Symmetry>((kRotations - index) % kRotations) : symmetry;
}

std::vector<Action> transformed(std::span<const Action> actions, Symmetry symmetry) {
  std::vector<Action> images;
  images.reserve(actions.size());
  for (const Action action : actions) images.push_back(transformed(action, symmetry));
  return images;
}

Game transformed(const Game& game, Symmetry symmetry) {
  Game image(transformed(game.start(), symmetry));
  for (const Action action : game.actions()) image.play(transformed(action, symmetry)).or_throw();
  return image;
}

}  // namespace ringside
