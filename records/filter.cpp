#include "records/filter.h"

#include <algorithm>

#include "platform/charset.h"
#include "platform/text.h"
#include "records/date.h"
#include "records/record_text.h"

namespace ringside {
namespace {

std::vector<std::string> items_of(std::string_view list) {
  std::vector<std::string> items;
  for (std::size_t start = 0; start <= list.size();) {
    const std::size_t end = std::min(list.find(',', start), list.size());
    items.push_back(to_lower(trim(list.substr(start, end - start))));
    start = end + 1;
  }
  return items;
}

std::optional<Outcome> outcome_named(std::string_view word) {
  if (word == "white") return Outcome::kWhiteWins;
  if (word == "black") return Outcome::kBlackWins;
  if (word == "draw") return Outcome::kDraw;
  if (word == "unfinished") return Outcome::kNone;
  // Not parse_result(), which would take a score of 3-2 for any win of White's.
  const auto text = std::ranges::find(kResultTexts, word);
  if (text == kResultTexts.end()) return std::nullopt;
  return static_cast<Outcome>(text - kResultTexts.begin());
}

}  // namespace

std::string name_key(std::string_view name) {
  return is_ascii(name) ? to_lower(trim(name)) : fold_case(trim(name));
}

bool plays(const Record& record, Side side, std::string_view name) {
  return name_key(record.names[side]) == name_key(name);
}

Status GameFilter::set_colour(std::string_view colour) {
  if (player_.empty()) return Error{"a colour needs a player, to say whose"};
  for (const Side side : kSides) {
    if (equals_ignoring_case(colour, side_name(side))) colour_ = side;
  }
  if (!colour_) return Error{"a colour is white or black, not " + quote(colour)};
  return Ok{};
}

Status GameFilter::set_bound(std::string_view date, std::string& bound) {
  bound = parse_date(date);
  if (bound.empty()) return Error{"a date is like 2026-03-19, 2026-03 or 2026, not " + quote(date)};
  return Ok{};
}

// As far as both dates go, so that a game of "2026" may be in any month.
bool GameFilter::has_wanted_date(const std::string& date) const {
  if (date.empty()) return since_.empty() && until_.empty();
  return date.substr(0, since_.size()) >= since_.substr(0, date.size()) &&
         date.substr(0, until_.size()) <= until_.substr(0, date.size());
}

Status GameFilter::set_results(std::string_view list) {
  for (const std::string& word : items_of(list)) {
    if (const std::optional<Outcome> outcome = outcome_named(word)) {
      results_.push_back({{*outcome, *outcome}});
    } else if (word != "win" && word != "loss") {
      return Error{"a result is 1-0, 0-1, white, black, draw, unfinished, win or loss, not " + quote(word)};
    } else if (player_.empty()) {
      return Error{quote(word) + " needs a player, to say whose"};
    } else {
      const Side winner_if_white = word == "win" ? Side::kWhite : Side::kBlack;
      results_.push_back({{win_for(winner_if_white), win_for(opponent(winner_if_white))}});
    }
  }
  return Ok{};
}

void GameFilter::set_endings(std::string_view list) { endings_ = items_of(list); }

bool GameFilter::has_wanted_result(const Record& record, Side players_side) const {
  return results_.empty() || std::ranges::any_of(results_, [&](const PerSide<Outcome>& wanted) {
           return wanted[players_side] == record.outcome();
         });
}

bool GameFilter::passes(const Record& record) const {
  const auto fits = [&](Side side) {
    return (player_.empty() || plays(record, side, player_)) && colour_.value_or(side) == side &&
           (opponent_.empty() || plays(record, opponent(side), opponent_)) && has_wanted_result(record, side);
  };
  return std::ranges::any_of(kSides, fits) && has_wanted_date(record.date) &&
         (endings_.empty() || std::ranges::count(endings_, to_lower(trim(record.termination()))) > 0) &&
         (!position_ || position_->find(record.game));
}

}  // namespace ringside
