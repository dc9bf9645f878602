#include <fmt/format.h>

#include "bindings/cpp/inner.h"
#include "engine/rules/legality.h"
#include "engine/rules/movegen.h"
#include "engine/rules/position_string.h"
#include "engine/rules/symmetry.h"
#include "platform/text.h"

namespace ringside::api {
namespace {

Rules rules_named(std::string_view variant) { return {checked(parse_variant(variant))}; }

Symmetry symmetry_numbered(int number) {
  if (number >= 0 && number < kSymmetries) return static_cast<Symmetry>(number);
  throw Error(fmt::format("a symmetry is 0 to {}, not {}", kSymmetries - 1, number));
}

const Position& empty_board() {
  static const Position position = outer(ringside::Position());
  return position;
}

}  // namespace

struct Position::State {
  explicit State(const ringside::Position& source) : position(source) {}

  ringside::Position position;
};

struct PositionAccess {
  static const ringside::Position& read(const Position& position) { return position.state_->position; }
  static Position make(const ringside::Position& position) {
    return Position(std::make_shared<const Position::State>(position));
  }
};

const ringside::Position& inner(const Position& position) { return PositionAccess::read(position); }

Position outer(const ringside::Position& position) { return PositionAccess::make(position); }

std::vector<std::string> tokens_of(std::span<const Action> actions) {
  std::vector<std::string> tokens;
  tokens.reserve(actions.size());
  for (const Action action : actions) tokens.push_back(to_string(action));
  return tokens;
}

std::vector<std::string> points() {
  std::vector<std::string> names;
  names.reserve(kAllPoints.size());
  for (const Point point : kAllPoints) names.push_back(to_string(point));
  return names;
}

std::string transform_action(std::string_view action, int symmetry) {
  return to_string(transformed(checked(parse_action(action)), symmetry_numbered(symmetry)));
}

Position::Position(std::shared_ptr<const State> state) : state_(std::move(state)) {}

Position::Position() : Position(empty_board()) {}

Position::Position(std::string_view text, std::string_view variant)
    : Position(outer(checked(parse_position(text, rules_named(variant))))) {}

Position Position::start(std::string_view variant) { return outer(ringside::Position(rules_named(variant))); }

std::string Position::text() const { return to_string(state_->position); }

std::string Position::variant() const { return std::string(to_string(state_->position.rules().variant)); }

Side Position::actor() const { return outer(state_->position.actor()); }

Phase Position::phase() const { return static_cast<Phase>(state_->position.phase()); }

Outcome Position::outcome() const { return outer(state_->position.outcome()); }

std::string Position::ending() const {
  return state_->position.is_over() ? std::string(to_string(state_->position.ending())) : "";
}

int Position::score(Side side) const { return state_->position.score(inner(side)); }

int Position::markers_left() const { return state_->position.markers_left(); }

Piece Position::at(std::string_view point) const {
  const std::optional<Point> found = parse_point(point);
  if (!found) throw Error(quote(point) + " is not a point on the board");
  return static_cast<Piece>(state_->position.at(*found));
}

std::vector<std::string> Position::points_with(Piece piece) const {
  std::vector<std::string> names;
  for (const Point point : kAllPoints) {
    if (static_cast<Piece>(state_->position.at(point)) == piece) names.push_back(to_string(point));
  }
  return names;
}

std::vector<std::string> Position::legal_actions() const {
  const ActionList actions = ringside::legal_actions(state_->position);
  return tokens_of({actions.begin(), actions.end()});
}

std::vector<int> Position::legal_indices() const {
  const ActionList actions = ringside::legal_actions(state_->position);
  std::vector<int> indices(actions.size());
  for (int place = 0; place < actions.size(); ++place) indices[place] = index_of_action(actions[place]);
  return indices;
}

Position Position::after(std::string_view action) const {
  return outer(state_->position.after(checked(parse_legal_action(state_->position, action))));
}

Position Position::after(int index) const {
  return outer(state_->position.after(checked(legal_action_at(state_->position, index))));
}

Position Position::transformed(int symmetry) const {
  return outer(ringside::transformed(state_->position, symmetry_numbered(symmetry)));
}

void Position::write_observation(std::uint8_t* observation) const {
  encode(state_->position, observation, nullptr);
}

void Position::write_mask(bool* mask) const { encode(state_->position, nullptr, mask); }

std::size_t Position::hash() const { return static_cast<std::size_t>(state_->position.key()); }

std::uint64_t Position::canonical_key() const { return ringside::canonical_key(state_->position); }

bool Position::operator==(const Position& other) const { return state_->position == other.state_->position; }

}  // namespace ringside::api
