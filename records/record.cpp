#include "records/record.h"

#include "records/record_text.h"

namespace ringside {

std::optional<Outcome> parse_result(std::string_view text) {
  for (const Outcome outcome : {Outcome::kNone, Outcome::kDraw}) {
    if (text == result_text(outcome)) return outcome;
  }
  if (text.size() != 3 || !is_digit(text[0]) || text[1] != '-' || !is_digit(text[2])) return std::nullopt;
  if (text[0] == text[2]) return Outcome::kDraw;
  return text[0] > text[2] ? Outcome::kWhiteWins : Outcome::kBlackWins;
}

}  // namespace ringside
