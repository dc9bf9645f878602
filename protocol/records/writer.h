// Writing game records.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "protocol/records/record.h"

namespace ringside {

enum class RecordFormat : std::uint8_t { kActions, kOfficial, kSgf };

// "actions", "official" or "sgf"
Result<RecordFormat> parse_record_format(std::string_view name);

// The text ends with a newline, and texts of one format may be joined into a file. A game that the format
// cannot hold is refused.
Result<std::string> write_record(const Record& record, RecordFormat format);

}  // namespace ringside
