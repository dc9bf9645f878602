#include "review/wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "records/turn_notation.h"

namespace ringside {
namespace {

constexpr std::size_t kContinuationTurns = 4;

std::string_view outcome_text(Outcome outcome) {
  switch (outcome) {
    case Outcome::kWhiteWins: return "White wins";
    case Outcome::kBlackWins: return "Black wins";
    case Outcome::kDraw: return "Drawn";
    case Outcome::kNone: break;
  }
  return "Unfinished";
}

}  // namespace

std::vector<std::string> line_of(const TurnReview& turn, const Forecast& forecast) {
  std::vector<std::string> line;
  for (const Turn& each : turns_of(turn.turn.before, forecast.line)) line.push_back(to_long_form(each));
  return line;
}

std::string continuation_of(const TurnReview& turn, const Forecast& forecast) {
  std::vector<std::string> line = line_of(turn, forecast);
  if (forecast.verdict == Proven::kUnknown) line.resize(std::min(line.size(), 1 + kContinuationTurns));
  return fmt::format("{}", fmt::join(line.begin() + 1, line.end(), " "));
}

std::string proof_text(const TurnReview& turn, const Forecast& forecast) {
  if (forecast.verdict == Proven::kUnknown) return "";
  if (forecast.verdict == Proven::kDraw) return "A proven draw";
  const Side winner = forecast.verdict == Proven::kWin ? turn.turn.side() : opponent(turn.turn.side());
  const std::size_t distance = forecast.line.size();
  return fmt::format("{} wins in {} action{}", side_name(winner), distance, distance == 1 ? "" : "s");
}

std::string explanation_of(const TurnReview& turn) {
  const std::string_view other = side_name(opponent(turn.turn.side()));
  switch (turn.reason) {
    case Reason::kMakesOpponentsRow: return fmt::format("It makes a row for {}.", other);
    case Reason::kMissesRow: return fmt::format("It misses a row of {}'s own.", side_name(turn.turn.side()));
    case Reason::kAllowsRow: {
      const std::vector<Turn> line = turns_of(turn.turn.before, turn.played.line);
      const bool is_taken = line.size() > 1 && makes_own_row(line[1].before, line[1].actions);
      return fmt::format("It allows {} a row{}.", other, is_taken ? ", with " + to_long_form(line[1]) : "");
    }
    case Reason::kNone: break;
  }
  return "";
}

std::string loss_text(const TurnReview& turn) {
  return turn.loss() > 0 ? fmt::format("{:.1f}", 100 * turn.loss()) : "";
}

std::string_view label_of(Mark mark) {
  if (mark == Mark::kNone) return "";
  return mark == Mark::kMissedWin ? "missed win" : to_string(mark);
}

std::string accuracy_text(std::optional<double> accuracy) {
  return accuracy ? fmt::format("{:.1f}", *accuracy) : "-";
}

std::string summary_of(const Record& record) {
  const Position& last = record.game.position();
  const bool needs_cause = !record.termination().empty() && last.ending() != Ending::kRings;
  return fmt::format("{}{}, rings {}-{}", outcome_text(record.outcome()),
                     needs_cause ? " (" + record.termination() + ")" : "", last.score(Side::kWhite),
                     last.score(Side::kBlack));
}

}  // namespace ringside
