#include "review/table.h"

#include <fmt/format.h>

#include "platform/text.h"
#include "records/record_text.h"
#include "records/turn_notation.h"
#include "review/wording.h"

namespace ringside {
namespace {

// "e5-e8  d3-c3 b6-a5", and what that proves.
std::string line_text(const TurnReview& turn, const Forecast& forecast) {
  std::string text(trim(line_of(turn, forecast).front() + "  " + continuation_of(turn, forecast)));
  if (forecast.verdict != Proven::kUnknown) text += fmt::format("  ({})", proof_text(turn, forecast));
  return text;
}

std::string turn_rows(const Record& record, const Review& review) {
  TextTable table({"Turn", "Side", "Played", "White %", "Loss", "Mark", "Best, and its line"}, "rllrrl");
  std::size_t number = first_turn_number(record.game);
  for (const TurnReview& turn : review.turns) {
    table.add({std::to_string(number++), std::string(side_name(turn.turn.side())), to_long_form(turn.turn),
               fmt::format("{:.1f}", 100 * turn.white_chances()), loss_text(turn),
               std::string(label_of(turn.mark)), turn.is_book ? "(book)" : line_text(turn, turn.best)});
  }
  return table.text();
}

// The worst turn, and the others about which there is more to say than their rows do.
std::string notes(const Record& record, const Review& review) {
  const std::vector<std::size_t> worst = worst_turns(review);
  std::string text;
  for (const std::size_t index : worst) {
    const TurnReview& turn = review.turns[index];
    const bool is_worst = index == worst.front();
    const bool is_plain = turn.reason != Reason::kNone || turn.played.verdict != Proven::kUnknown;
    if (!is_worst && (!is_plain || turn.mark == Mark::kNone)) continue;
    text +=
        fmt::format("{} {}, {}\n{}\n", is_worst ? "The worst is turn" : "Turn",
                    first_turn_number(record.game) + index, side_name(turn.turn.side()), turn_notes(turn));
  }
  return text;
}

}  // namespace

TextTable::Row with_tally_headings(TextTable::Row first) {
  first.insert(first.end(), {"Accuracy", "Inaccuracies", "Mistakes", "Blunders", "Missed wins"});
  return first;
}

TextTable::Row with_tally_cells(TextTable::Row first, const TurnTally& tally) {
  first.push_back(accuracy_text(tally.accuracy()));
  for (const Mark mark : kMarks) first.push_back(std::to_string(tally.count(mark)));
  return first;
}

std::string turn_notes(const TurnReview& turn) {
  const std::string cost = fmt::format(
      "{} costs {} points{}. {}", to_long_form(turn.turn), loss_text(turn),
      turn.mark == Mark::kNone ? "" : fmt::format(" ({})", label_of(turn.mark)), explanation_of(turn));
  return fmt::format("  {}\n  Played  {}\n  Best    {}\n", trim(cost), line_text(turn, turn.played),
                     line_text(turn, turn.best));
}

std::string review_table(const Record& record, const Review& review) {
  std::string text;
  for (const Side side : kSides) {
    const std::string& name = record.names[side];
    if (!name.empty()) text += fmt::format("{}: {}\n", side_name(side), escape(name, ""));
  }
  TextTable tallies(with_tally_headings({"Side"}), "lr");
  for (const Side side : kSides)
    tallies.add(with_tally_cells({std::string(side_name(side))}, TurnTally(review, side)));
  return fmt::format("{}{}\n\n{}\n{}{}", text, escape(summary_of(record), ""), turn_rows(record, review),
                     notes(record, review), tallies.text());
}

}  // namespace ringside
