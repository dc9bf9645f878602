#include "cli/record_input.h"

#include <fmt/core.h>

#include <filesystem>
#include <iostream>
#include <utility>

#include "match/store/stored_game.h"
#include "platform/files.h"

namespace ringside::cli {

RecordInput::RecordInput(const std::string& operand, Variant variant) {
  if (operand == "-") {
    reader_.emplace(std::cin, "standard input", variant);
    return;
  }
  std::error_code ignored;
  const bool is_folder = std::filesystem::is_directory(operand, ignored);
  const std::string path = games_file_of(operand).string();
  if (Result<std::ifstream> file = open_input(path)) {
    file_ = std::move(*file);
    reader_.emplace(file_, path, variant);
  } else if (is_folder && !std::filesystem::exists(path, ignored)) {
    failure_ = Error{fmt::format("{} is not a tournament's folder: it has no {}", operand, kGamesFileName)};
  } else {
    failure_ = file.error();
  }
}

std::optional<Result<Record>> RecordInput::next() {
  return reader_ ? reader_->next() : std::exchange(failure_, std::nullopt);
}

}  // namespace ringside::cli
