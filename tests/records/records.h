// What the tests of the record formats share.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "records/reader.h"
#include "records/writer.h"
#include "tests/helpers/files.h"
#include "tests/helpers/games.h"

namespace ringside::test {

// Ten placements, after which White's ring on f6 can go to f3 or i6, and Black's on e5 to b5.
inline const std::string kOpening = "f6 e5 g7 e6 f8 h9 d4 h8 f7 e4";

inline std::string sample(const std::string& name) {
  return read_file(source_path("tests/samples/records/" + name));
}

inline std::string written(const Record& record, RecordFormat format) {
  return write_record(record, format).or_throw();
}

// For each game in the text, its line of actions or its error.
inline std::vector<std::string> games_in(std::string_view text) {
  std::vector<std::string> games;
  for (const Result<Record>& record : read_records(text, "file")) {
    games.push_back(record ? lines_of(written(*record, RecordFormat::kActions)).at(0)
                           : record.error().message);
  }
  return games;
}

// These two throw unless the text holds exactly one game.
inline std::string game_in(std::string_view text) {
  const std::vector<std::string> games = games_in(text);
  if (games.size() != 1) throw std::runtime_error("not one game: " + testing::PrintToString(games));
  return games.front();
}

inline Record record_in(std::string_view text) {
  game_in(text);
  return Result<Record>(read_records(text).front()).or_throw();
}

inline std::string between(const std::string& outer, const std::string& inner) {
  return outer + inner + outer;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace ringside::test
