#include "engine/rules/symmetry.h"

#include <algorithm>

namespace ringside {
namespace {

constexpr auto kImages = [] {
  constexpr int kCentre = kGridSize / 2;
  std::array<std::array<Point, kPointCount>, kSymmetryCount> images{};
  for (int symmetry = 0; symmetry < kSymmetryCount; ++symmetry) {
    for (const Point point : kAllPoints) {
      const Coordinates place = coordinates_of(point);
      Coordinates offset{place.column - kCentre, place.row - kCentre};
      if (symmetry >= kSymmetryCount / 2) offset = {offset.row, offset.column};
      for (int turn = 0; turn < symmetry % (kSymmetryCount / 2); ++turn) {
        offset = {offset.column - offset.row, offset.column};
      }
      images[symmetry][index_of(point)] = *point_at({offset.column + kCentre, offset.row + kCentre});
    }
  }
  return images;
}();

}  // namespace

Point transformed(Point point, Symmetry symmetry) {
  return kImages[static_cast<int>(symmetry)][index_of(point)];
}

Action transformed(Action action, Symmetry symmetry) {
  const auto image = [symmetry](Point point) { return transformed(point, symmetry); };
  switch (action.kind()) {
    case ActionKind::kPlace: return Action::place(image(action.point()));
    case ActionKind::kRemoveRing: return Action::remove_ring(image(action.point()));
    case ActionKind::kMove: return *Action::move(image(action.from()), image(action.to()));
    case ActionKind::kRemoveRow: return *Action::remove_row(image(action.from()), image(action.to()));
    case ActionKind::kPass:
    case ActionKind::kNone: break;
  }
  return action;
}

Position transformed(const Position& position, Symmetry symmetry) {
  Setup setup = position.setup();
  for (const Point point : kAllPoints)
    setup.pieces[index_of(transformed(point, symmetry))] = position.at(point);
  return Position::from_setup(setup, position.rules()).or_throw();
}

Key canonical_key(const Position& position) {
  Key lowest = position.key();
  for (int symmetry = 1; symmetry < kSymmetryCount; ++symmetry) {
    lowest = std::min(lowest, transformed(position, static_cast<Symmetry>(symmetry)).key());
  }
  return lowest;
}

}  // namespace ringside
