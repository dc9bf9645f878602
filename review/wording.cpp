#include "review/wording.h"

#include <fmt/core.h>

#include <algorithm>

#include "records/turn_notation.h"

namespace ringside {
namespace {

constexpr std::size_t kContinuationTurns = 4;

std::string_view verdict_of(Outcome outcome) {
  switch (outcome) {
    case Outcome::kWhiteWins: return "White wins";
    case Outcome::kBlackWins: return "Black wins";
    case Outcome::kDraw: return "Drawn";
    case Outcome::kNone: break;
  }
  return "Unfinished";
}

}  // namespace

std::vector<std::string> line_of(const TurnReview& turn) {
  Game game(turn.played.before);
  for (const Action action : turn.line) game.play(action).or_throw();
  std::vector<std::string> line;
  for (const Turn& each : turns_of(game)) line.push_back(to_long_form(each));
  // The search may have stopped partway through its last turn.
  const Position& last = game.position();
  if (line.size() > 1 && !last.is_over() && last.actor() == turns_of(game).back().side()) line.pop_back();
  return line;
}

std::string continuation_of(const TurnReview& turn) {
  const std::vector<std::string> line = line_of(turn);
  std::string text;
  for (std::size_t index = 1; index < line.size() && index <= kContinuationTurns; ++index) {
    text += (text.empty() ? "" : " ") + line[index];
  }
  return text;
}

std::string loss_text(const TurnReview& turn) {
  return turn.loss() > 0 ? fmt::format("{:.1f}", 100 * turn.loss()) : "";
}

std::string_view label_of(Mark mark) {
  if (mark == Mark::kNone) return "";
  return mark == Mark::kMissedWin ? "missed win" : to_string(mark);
}

int count_marks(const Review& review, Side side, Mark mark) {
  return static_cast<int>(std::ranges::count_if(
      review.turns, [=](const TurnReview& turn) { return turn.played.side() == side && turn.mark == mark; }));
}

std::string accuracy_text(const Review& review, Side side) {
  const std::optional<double> accuracy = review.accuracy[side];
  return accuracy ? fmt::format("{:.1f}", *accuracy) : "-";
}

std::string summary_of(const Record& record) {
  const Position& last = record.game.position();
  const bool needs_cause = !record.termination().empty() && last.ending() != Ending::kRings;
  return fmt::format("{}{}, rings {}-{}", verdict_of(record.outcome()),
                     needs_cause ? " (" + record.termination() + ")" : "", last.score(Side::kWhite),
                     last.score(Side::kBlack));
}

}  // namespace ringside
