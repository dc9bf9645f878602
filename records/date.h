// The day on which a game was played.
#pragma once

#include <string>
#include <string_view>

namespace ringside {

// "2026-03-19", from "2026.03.19", "Thu Mar 19 19:37:27 PDT 2026", "19/3/2026" and the like; "2026-03" or
// "2026" if the text says no more. Empty unless the text is a date that can be read in only one way.
std::string parse_date(std::string_view text);

// Such a date as PGN has it: "2026.03.??".
std::string to_pgn_date(std::string_view date);

}  // namespace ringside
