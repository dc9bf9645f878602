#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "bindings/cpp/inner.h"
#include "engine/rules/legality.h"
#include "engine/rules/movegen.h"

namespace ringside::api {
namespace {

constexpr int kPlaneSize = kPlaneWidth * kPlaneWidth;

class ActionTable {
 public:
  ActionTable() {
    indices_.fill(-1);
    for (const Point point : kAllPoints) add(Action::place(point));
    for (const Point from : kAllPoints) {
      for (const Point to : kAllPoints) add(Action::move(from, to));
    }
    for (const Point lower : kAllPoints) {
      for (const Point higher : kAllPoints) {
        if (lower < higher) add(Action::remove_row(lower, higher));
      }
    }
    for (const Point point : kAllPoints) add(Action::remove_ring(point));
    add(Action::pass());
  }

  int index(Action action) const { return indices_[action.bits()]; }
  Action action(std::size_t index) const { return actions_[index]; }

 private:
  void add(std::optional<Action> action) {
    if (!action) return;
    actions_.at(count_) = *action;
    indices_[action->bits()] = count_++;
  }

  std::array<Action, kActionCount> actions_;
  std::array<std::int16_t, 1 << 16> indices_;
  std::int16_t count_ = 0;
};

const ActionTable& action_table() {
  static const ActionTable table;
  return table;
}

constexpr auto kCellOfPoint = [] {
  std::array<std::uint8_t, kPointCount> cells{};
  for (const Point point : kAllPoints) {
    const Coordinates place = coordinates_of(point);
    cells[index_of(point)] = static_cast<std::uint8_t>(place.column * kPlaneWidth + place.row);
  }
  return cells;
}();

constexpr auto kBoardPlane = [] {
  std::array<std::uint8_t, kPlaneSize> plane{};
  for (const std::uint8_t cell : kCellOfPoint) plane[cell] = 1;
  return plane;
}();

void write_planes(const ringside::Position& position, std::uint8_t* plane) {
  const auto write_points = [&](const Bitboard& points) {
    std::fill_n(plane, kPlaneSize, 0);
    for_each_point(points, [plane](Point point) { plane[kCellOfPoint[index_of(point)]] = 1; });
    plane += kPlaneSize;
  };
  const auto write_number = [&](int number) {
    plane = std::fill_n(plane, kPlaneSize, static_cast<std::uint8_t>(number));
  };
  using enum ringside::Phase;
  const ringside::Phase phase = position.phase();
  const std::array sides = {position.actor(), opponent(position.actor())};

  for (const ringside::Side side : sides) {
    write_points(position.board().rings(side));
    write_points(position.board().markers(side));
  }
  plane = std::copy(kBoardPlane.begin(), kBoardPlane.end(), plane);
  write_number(phase == kPlace);
  write_number(phase == kMove || phase == kPass);
  write_number(phase == kRemoveRow);
  write_number(phase == kRemoveRing);
  write_number(position.actor() == position.next_mover());
  for (const ringside::Side side : sides)
    write_number(position.rules().winning_score() - position.score(side));
  write_number(position.markers_left());
}

void write_legal_flags(const ringside::Position& position, bool* mask) {
  const ActionTable& table = action_table();
  std::fill_n(mask, kActionCount, false);
  for (const Action action : legal_actions(position)) mask[table.index(action)] = true;
}

}  // namespace

int index_of_action(Action action) { return action_table().index(action); }

Result<Action> action_at(std::int64_t index) {
  if (index >= 0 && index < kActionCount) return action_table().action(static_cast<std::size_t>(index));
  return ringside::Error{fmt::format("an action's index is 0 to {}, not {}", kActionCount - 1, index)};
}

Result<Action> legal_action_at(const ringside::Position& position, std::int64_t index) {
  Result<Action> action = action_at(index);
  if (!action) return action;
  if (const Status legal = check_legal(position, *action); !legal) return legal.error();
  return action;
}

void encode(const ringside::Position& position, std::uint8_t* observations, bool* masks, std::size_t entry) {
  if (observations != nullptr) write_planes(position, observations + entry * kObservationSize);
  if (masks != nullptr) write_legal_flags(position, masks + entry * kActionCount);
}

int action_index(std::string_view action) { return index_of_action(checked(parse_action(action))); }

std::string action_token(int index) { return to_string(checked(action_at(index))); }

}  // namespace ringside::api
