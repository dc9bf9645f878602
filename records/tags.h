// The PGN-style tags above a game in official notation.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "records/record.h"

namespace ringside {

struct Tag {
  std::string name;  // in lower case
  std::string value;
};

struct TagLine {
  std::vector<Tag> tags;
  std::string moves;  // what follows them on the line
};

bool looks_like_tag(std::string_view line);
// One tag or more. The value "?", which stands for something unknown, comes out empty.
Result<TagLine> parse_tags(std::string_view line);
// Tags that we do not know are ignored. The record must have no actions yet.
Status apply_tag(const Tag& tag, Record& record);

// One line for each.
std::string write_tags(const Record& record);

}  // namespace ringside
