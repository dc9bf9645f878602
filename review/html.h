// What the pages of a review and of many games are both made of. Arguments called `html` are not escaped.
#pragma once

#include <string>
#include <string_view>

#include "report/html.h"
#include "review/review.h"
#include "review/tally.h"

namespace ringside {

// Turns in the long form, with spaces between them.
std::string notation_html(std::string_view turns);
std::string mark_html(Mark mark, std::string_view suffix_html = "");
// What follows the forecast's first turn, and what it proves.
std::string continuation_html(const TurnReview& turn, const Forecast& forecast);

// An accuracy, and the count of each mark.
std::string tally_card(std::string_view heading_html, const TurnTally& tally);
// The board before the turn, with what was played and what was best. The page needs board_definitions().
std::string turn_card(std::string_view id, std::string_view heading_html, const TurnReview& turn);

}  // namespace ringside
