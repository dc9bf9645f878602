// Writing game records.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "records/record.h"

namespace ringside {

enum class RecordFormat : std::uint8_t { kActions, kOfficial, kSgf };

// "actions", "official" or "sgf"
Result<RecordFormat> parse_record_format(std::string_view name);

// The text ends with a newline. A game that the format cannot hold is refused.
Result<std::string> write_record(const Record& record, RecordFormat format);

// Gives the texts of the games of one file, in order.
class RecordWriter {
 public:
  explicit RecordWriter(RecordFormat format) : format_(format) {}

  Result<std::string> write(const Record& record);

 private:
  RecordFormat format_;
  std::size_t games_ = 0;
  std::size_t one_action_games_ = 0;
};

}  // namespace ringside
