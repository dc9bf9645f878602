#include "records/turn_notation.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/rules/legality.h"
#include "engine/rules/movegen.h"
#include "platform/text.h"

namespace ringside {
namespace {

// The short form names only the ring, so the row before it has to be the only one.
Status add_implied_row(TurnBuilder& turn) {
  const ActionList rows = legal_actions(turn.position());
  if (rows.size() == 1) return turn.add(rows[0]);
  return Error{fmt::format("the row is ambiguous: write one of {} before the ring",
                           to_string(std::span(rows.begin(), rows.end())))};
}

Status add_token(TurnBuilder& turn, std::string_view token) {
  const Result<Action> action = parse_action(token);
  if (!action) return action.error();
  if (action->kind() == ActionKind::kRemoveRing && turn.position().phase() == Phase::kRemoveRow) {
    if (Status row = add_implied_row(turn); !row) return row;
  }
  return turn.add(*action);
}

}  // namespace

std::string to_long_form(std::span<const Action> turn) {
  std::string text;
  for (const Action action : turn) {
    if (!text.empty() && action.kind() != ActionKind::kRemoveRing) text += ';';
    text += to_string(action);
  }
  return text;
}

Result<std::vector<Action>> parse_turn(const Position& before, std::string_view text, Partial partial) {
  constexpr std::string_view kSeparators = "; \t";
  TurnBuilder turn(before);
  text = trim(text);
  for (std::size_t start = text.find_first_not_of(kSeparators); start < text.size();) {
    // No column is called x, so one always opens a removal.
    const std::size_t end = std::min(text.find_first_of("; \txX", start + 1), text.size());
    if (const Status added = add_token(turn, text.substr(start, end - start)); !added) return added.error();
    start = text.find_first_not_of(kSeparators, end);
  }
  return turn.finish(partial);
}

Status TurnBuilder::add(Action action) {
  if (!position_.is_over() && is_whole()) {
    return Error{fmt::format("{} comes after the end of {}'s turn", to_string(action), side_name(side_))};
  }
  if (Status legal = check_legal(position_, action); !legal) return legal;
  position_.play(action);
  actions_.push_back(action);
  return Ok{};
}

Result<std::vector<Action>> TurnBuilder::finish(Partial partial) const {
  if (actions_.empty()) return Error{"the turn is empty: " + describe_duty(position_)};
  if (partial == Partial::kRefused && !is_whole()) {
    return Error{"the turn is unfinished: " + describe_duty(position_)};
  }
  return actions_;
}

}  // namespace ringside
