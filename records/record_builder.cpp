#include "records/record_builder.h"

#include <fmt/format.h>

#include "engine/rules/legality.h"
#include "platform/text.h"

namespace ringside {

void RecordBuilder::begin(std::size_t line) {
  if (!has_begun()) first_line_ = line;
}

void RecordBuilder::fail(std::size_t line, std::string message) {
  begin(line);
  if (!fault_) fault_ = {line, std::move(message)};
}

void RecordBuilder::fail(const Written& move, std::string_view reason) {
  if (!fault_) fail(move.line, fmt::format("{}: {}", quote(trim(move.text)), reason));
}

void RecordBuilder::play(const Written& move, const Result<std::vector<Action>>& turn) {
  if (!turn) return fail(move, turn.error().message);
  for (const Action action : *turn) play(move, position().actor(), action);
}

void RecordBuilder::play(const Written& move, Side side, const Result<Action>& action) {
  begin(move.line);
  if (fault_) return;
  if (!action) return fail(move, action.error().message);
  if (side != position().actor()) pass_if_forced();
  if (side != position().actor() && !position().is_over()) {
    return fail(move, fmt::format("it is not {}'s turn: {}", side_name(side), describe_duty(position())));
  }
  if (const Status played = record_.game.play(*action); !played) fail(move, played.error().message);
}

void RecordBuilder::pass_if_forced() {
  if (position().phase() == Phase::kPass) record_.game.play(Action::pass()).or_throw();
}

void RecordBuilder::forfeit(Side loser, std::string_view termination) {
  record_.declared_outcome = win_for(opponent(loser));
  record_.declared_termination = termination;
}

std::optional<Position> end_under(Rules rules, const Game& game) {
  Result<Position> position = Position::from_setup(game.start().setup(), rules);
  if (!position) return std::nullopt;
  for (const Action action : game.actions()) {
    if (!check_legal(*position, action)) return std::nullopt;
    position->play(action);
  }
  return position->is_over() ? std::optional(*position) : std::nullopt;
}

}  // namespace ringside
