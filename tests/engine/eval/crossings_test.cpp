// The inputs for single points, against their definition worked out a point at a time.
#include "engine/eval/crossings.h"

#include <gtest/gtest.h>

#include <set>
#include <span>
#include <tuple>

#include "engine/rules/position_string.h"
#include "tests/engine/rules/plain_rules.h"
#include "tests/helpers/games.h"

namespace ringside::test {
namespace {

// One of the three lines through a point.
struct LineThrough {
  LineThrough(const Board& board, Point point, Coordinates step) {
    for (const Point other : plain::ray(point, {-step.column, -step.row}))
      pieces.insert(pieces.begin(), board.at(other));
    here = static_cast<int>(pieces.size());
    pieces.push_back(board.at(point));
    for (const Point other : plain::ray(point, step)) pieces.push_back(board.at(other));
  }

  bool has(int place) const { return place >= 0 && place < std::ssize(pieces); }
  bool is_marker(int place) const { return has(place) && plain::is_marker(pieces[place]); }
  bool is_empty(int place) const { return has(place) && pieces[place] == Piece::kEmpty; }
  int past_markers(int place, int way) const {
    return is_marker(place) ? past_markers(place + way, way) : place;
  }
  int past_empties(int place, int way) const {
    return is_empty(place) ? past_empties(place + way, way) : place;
  }

  // Whether a ring of `side` can flip the marker, or land on the empty point.
  bool is_acted_on_by(Side side) const {
    return std::ranges::any_of(std::array{1, -1}, [&](int way) {
      const int start = past_empties(past_markers(here - way, -way), -way);
      return is_empty(past_markers(here, way)) && has(start) && pieces[start] == ring_of(side);
    });
  }

  bool is_open() const {
    if (is_empty(here)) return is_marker(here - 1) || is_marker(here + 1);
    return has(past_markers(here, 1)) && has(past_markers(here, -1));
  }

  int fullness_for(Side side) const {
    const auto is_own = [side](Piece piece) { return piece == marker_of(side) || piece == ring_of(side); };
    int most = 0;
    for (int first = here - kRowLength + 1; first <= here; ++first) {
      if (!has(first) || !has(first + kRowLength - 1)) continue;
      const auto window = std::span(pieces).subspan(first, kRowLength);
      most = std::max(most, static_cast<int>(std::ranges::count_if(window, is_own)));
    }
    return std::clamp(most - 2, 0, 2);
  }

  std::vector<Piece> pieces;
  int here;
};

using Description = std::tuple<Crossing::Kind, int, int, int, int>;

std::multiset<Description> described_plainly(const Position& position) {
  std::multiset<Description> found;
  const Side mover = position.actor();
  for (const Point point : kAllPoints) {
    const Piece piece = position.board().at(point);
    if (piece == Piece::kWhiteRing || piece == Piece::kBlackRing) continue;
    int mover_axes = 0;
    int waiter_axes = 0;
    int open_axes = 0;
    int axes_near_a_row = 0;
    std::array<int, 4> digits{};
    for (const Coordinates step : kAxisSteps) {
      const LineThrough line(position.board(), point, step);
      const bool by_mover = line.is_acted_on_by(mover);
      const bool by_waiter = line.is_acted_on_by(opponent(mover));
      mover_axes += by_mover ? 1 : 0;
      waiter_axes += by_waiter ? 1 : 0;
      open_axes += line.is_open() ? 1 : 0;
      axes_near_a_row += line.fullness_for(mover) + line.fullness_for(opponent(mover)) > 0 ? 1 : 0;
      const int digit = by_mover || by_waiter ? 2 : 0;
      digits[digit] = std::max(digits[digit], line.fullness_for(mover));
      digits[digit + 1] = std::max(digits[digit + 1], line.fullness_for(opponent(mover)));
    }
    const int fullness = digits[0] + 3 * digits[1] + 9 * digits[2] + 27 * digits[3];
    const Crossing::Kind kind = piece == Piece::kEmpty      ? Crossing::Kind::kEmpty
                                : piece == marker_of(mover) ? Crossing::Kind::kOwnMarker
                                                            : Crossing::Kind::kOtherMarker;
    for (int copy = 0; copy < (piece == Piece::kEmpty ? axes_near_a_row : 1); ++copy)
      found.emplace(kind, fullness, mover_axes, waiter_axes, open_axes);
  }
  return found;
}

TEST(Crossings, AgreeWithTheirDefinition) {
  std::set<Description> seen;
  for (const Position& position : random_positions(4)) {
    if (position.is_over() || position.removal_due()) continue;
    std::multiset<Description> found;
    Crossings(position.board(), position.actor(), Prospects(position)).for_each([&found](unsigned input) {
      const Crossing crossing = Crossing::numbered(static_cast<int>(input) - kFirstCrossing);
      found.emplace(crossing.kind, crossing.fullness, crossing.mover_axes, crossing.waiter_axes,
                    crossing.open_axes);
    });
    ASSERT_EQ(found, described_plainly(position)) << to_string(position);
    seen.insert(found.begin(), found.end());
  }
  EXPECT_GT(seen.size(), 500);
}

}  // namespace
}  // namespace ringside::test
