#include "review/table.h"

#include <fmt/core.h>

#include <algorithm>

#include "platform/text.h"
#include "records/record_text.h"
#include "records/turn_notation.h"
#include "review/wording.h"

namespace ringside {
namespace {

std::string turn_rows(const Record& record, const Review& review) {
  std::size_t width = std::string_view("Played").size();
  for (const TurnReview& turn : review.turns) width = std::max(width, to_long_form(turn.played).size());

  constexpr std::string_view kRow = "{:>4}  {:<5}  {:<{}}  {:>7}  {:>5}  {:<10}  {}\n";
  std::string text =
      fmt::format(kRow, "Turn", "Side", "Played", width, "White %", "Loss", "Mark", "Best, and its line");
  std::size_t number = first_turn_number(record.game);
  for (const TurnReview& turn : review.turns) {
    text += fmt::format(kRow, number++, side_name(turn.played.side()), to_long_form(turn.played), width,
                        fmt::format("{:.1f}", 100 * turn.white_chances()), loss_text(turn),
                        label_of(turn.mark), trim(to_long_form(turn.best) + "  " + continuation_of(turn)));
  }
  return text;
}

std::string player_rows(const Review& review) {
  constexpr std::string_view kRow = "{:<5}  {:>8}  {:>12}  {:>8}  {:>8}  {:>11}\n";
  std::string text =
      fmt::format(kRow, "Side", "Accuracy", "Inaccuracies", "Mistakes", "Blunders", "Missed wins");
  for (const Side side : kSides) {
    const auto count = [&](Mark mark) { return count_marks(review, side, mark); };
    text += fmt::format(kRow, side_name(side), accuracy_text(review, side), count(Mark::kInaccuracy),
                        count(Mark::kMistake), count(Mark::kBlunder), count(Mark::kMissedWin));
  }
  return text;
}

}  // namespace

std::string review_table(const Record& record, const Review& review) {
  std::string text;
  for (const Side side : kSides) {
    const std::string& name = record.names[side];
    if (!name.empty()) text += fmt::format("{}: {}\n", side_name(side), escape(name, ""));
  }
  return fmt::format("{}{}\n\n{}\n{}", text, escape(summary_of(record), ""), turn_rows(record, review),
                     player_rows(review));
}

}  // namespace ringside
