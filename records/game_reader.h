// Reading games from anywhere: a tournament's stored games, and every format of record.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>

#include "records/reader.h"

namespace ringside {

class GameReader : public RecordReader {
 public:
  GameReader(std::istream& input, std::string name, Variant variant = Variant::kStandard);
};

// The file to read for `path`: its games file if it is a folder, and otherwise itself.
std::filesystem::path games_file_of(const std::filesystem::path& path);

}  // namespace ringside
