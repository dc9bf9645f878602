#include "protocol/records/record.h"

#include "protocol/records/record_text.h"

namespace ringside {

std::string_view result_text(Outcome outcome) {
  switch (outcome) {
    case Outcome::kWhiteWins: return "1-0";
    case Outcome::kBlackWins: return "0-1";
    case Outcome::kDraw: return "1/2-1/2";
    case Outcome::kNone: break;
  }
  return "*";
}

std::optional<Outcome> parse_result(std::string_view text) {
  for (const Outcome outcome : {Outcome::kNone, Outcome::kDraw}) {
    if (text == result_text(outcome)) return outcome;
  }
  if (text.size() != 3 || !is_digit(text[0]) || text[1] != '-' || !is_digit(text[2])) return std::nullopt;
  if (text[0] == text[2]) return Outcome::kDraw;
  return text[0] > text[2] ? Outcome::kWhiteWins : Outcome::kBlackWins;
}

}  // namespace ringside
