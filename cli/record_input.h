// The records that a command's operand stands for.
#pragma once

#include <fstream>
#include <optional>
#include <string>

#include "match/store/game_reader.h"

namespace ringside::cli {

inline constexpr const char* kRecordVariantHelp = "standard or blitz, for records that do not say";

class RecordInput {
 public:
  // A file, a tournament's folder, or "-" for standard input.
  RecordInput(const std::string& operand, Variant variant);

  // As RecordReader's. Input that cannot be opened gives one error.
  std::optional<Result<Record>> next();
  std::string place() const { return reader_ ? reader_->place() : ""; }

 private:
  std::ifstream file_;
  std::optional<GameReader> reader_;
  std::optional<Result<Record>> failure_;
};

}  // namespace ringside::cli
