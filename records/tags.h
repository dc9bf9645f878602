// The PGN-style tags above a game in official notation.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "records/record.h"

namespace ringside {

inline constexpr std::size_t kMostTags = 1000;
Error too_many_tags();

struct TagLine {
  std::vector<Tag> tags;
  std::string moves;  // what follows them on the line
};

bool looks_like_tag(std::string_view line);
// One tag or more. The value "?", which stands for something unknown, comes out empty.
Result<TagLine> parse_tags(std::string_view line);
// The record must have no actions yet.
Status apply_tag(const Tag& tag, Record& record);
// For one that says nothing of the players, the date, the result or the start.
void keep_tag(const Tag& tag, Record& record);
// What keep_tag() has kept, under names that can be read back: each is one word, and comes once.
std::vector<Tag> kept_tags(const Record& record);

// One line for each.
std::string write_tags(const Record& record);

}  // namespace ringside
