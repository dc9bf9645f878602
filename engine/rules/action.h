// One step of a turn: a placement, a ring move, a removal or a pass.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/rules/layout.h"
#include "platform/result.h"

namespace ringside {

enum class ActionKind : std::uint8_t { kNone, kPlace, kMove, kRemoveRow, kRemoveRing, kPass };

// Sixteen bits: a kind, a distance, and a slot (or a point, for a placement or a ring's removal).
class Action {
 public:
  // No action, written "none".
  constexpr Action() = default;

  static constexpr Action place(Point point) { return {ActionKind::kPlace, 0, unsigned(index_of(point))}; }
  static constexpr Action remove_ring(Point point) {
    return {ActionKind::kRemoveRing, 0, unsigned(index_of(point))};
  }
  static constexpr Action pass() { return {ActionKind::kPass, 0, 0}; }
  // Nothing unless the points differ and share a line.
  static std::optional<Action> move(Point from, Point to);
  // Nothing unless the points are the ends, in either order, of five in a line.
  static std::optional<Action> remove_row(Point one_end, Point other_end);

  // The move generator's forms.
  static constexpr Action move_to_slot(unsigned slot, unsigned distance) {
    return {ActionKind::kMove, distance, slot};
  }
  static constexpr Action row_from_slot(unsigned first_slot) {
    return {ActionKind::kRemoveRow, kRowLength - 1, first_slot + kRowLength - 1};
  }
  static constexpr Action from_bits(std::uint16_t bits) { return Action(bits); }

  constexpr ActionKind kind() const { return static_cast<ActionKind>(bits_ >> kKindShift); }
  // Of a placement or a ring's removal.
  constexpr Point point() const { return static_cast<Point>(to_slot()); }
  // Of a move; for a row, its lower and its higher end.
  Point from() const { return point_in(from_slot()); }
  Point to() const { return point_in(to_slot()); }

  constexpr unsigned to_slot() const { return bits_ % kSlotCount; }
  constexpr unsigned from_slot() const { return to_slot() - distance(); }
  constexpr unsigned distance() const { return bits_ % (1 << kKindShift) / kSlotCount; }

  constexpr std::uint16_t bits() const { return bits_; }

  constexpr explicit operator bool() const { return bits_ != 0; }
  constexpr bool operator==(const Action&) const = default;

 private:
  static constexpr int kKindShift = 13;

  constexpr explicit Action(std::uint16_t bits) : bits_(bits) {}
  constexpr Action(ActionKind kind, unsigned distance, unsigned place)
      : bits_(static_cast<std::uint16_t>(static_cast<unsigned>(kind) << kKindShift | distance * kSlotCount |
                                         place)) {}

  std::uint16_t bits_ = 0;
};

// Five rings have at most 126 moves, on the five longest lines of each axis, and there are 123 rows.
inline constexpr int kMaxActions = 128;

class ActionList {
 public:
  // Leaves the storage alone: clearing it would cost as much as filling it.
  ActionList() {}  // NOLINT(modernize-use-equals-default)

  void push_back(Action action) { actions_[size_++] = action; }
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Action operator[](int index) const { return actions_[index]; }
  Action* begin() { return actions_; }
  Action* end() { return actions_ + size_; }
  const Action* begin() const { return actions_; }
  const Action* end() const { return actions_ + size_; }

 private:
  union {
    Action actions_[kMaxActions];
  };
  int size_ = 0;
};

// "e5"
std::string to_string(Point point);

// Takes either letter case.
std::optional<Point> parse_point(std::string_view text);

// "e5", "e5-e8", "xe2-e6", "xe5", "pass" or "none".
std::string to_string(Action action);
// The tokens, with spaces between them.
std::string to_string(std::span<const Action> actions);

// Reads one token, in either case. Whether it is legal anywhere is not checked.
Result<Action> parse_action(std::string_view token);

}  // namespace ringside
