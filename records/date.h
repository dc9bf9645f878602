// When a game was played. Each format has a fixed list of forms, and a date in any other stays text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "records/record.h"

namespace ringside {

enum class DateForms : std::uint8_t { kOfficial, kSgf, kBga };

// Sets the record's date, and its time if the text has one; or else its date_text.
void set_date(Record& record, std::string_view text, DateForms forms);

// "2026-03-19", "2026-03" or "2026", from one of the official forms; else empty.
std::string parse_date(std::string_view text);
// "07:05:00", from that or from "7:05"; else empty.
std::string parse_time(std::string_view text);

// A record's date as PGN has it: "2026.03.??".
std::string to_pgn_date(std::string_view date);

}  // namespace ringside
