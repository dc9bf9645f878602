#include "cli/record_input.h"

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>
#include <iostream>
#include <utility>

#include "match/store/stored_game.h"

namespace ringside::cli {

RecordInput::RecordInput(const std::string& operand, Variant variant) {
  if (operand == "-") {
    reader_.emplace(std::cin, "standard input", variant);
    return;
  }
  std::error_code ignored;
  const bool is_folder = std::filesystem::is_directory(operand, ignored);
  const std::string path = games_file_of(operand).string();
  file_.open(path, std::ios::binary);
  if (file_) {
    reader_.emplace(file_, path, variant);
  } else if (is_folder && errno == ENOENT) {
    failure_ = Error{fmt::format("{} is not a tournament's folder: it has no {}", operand, kGamesFileName)};
  } else {
    failure_ = Error{fmt::format("cannot open {}: {}", path, std::generic_category().message(errno))};
  }
}

std::optional<Result<Record>> RecordInput::next() {
  return reader_ ? reader_->next() : std::exchange(failure_, std::nullopt);
}

}  // namespace ringside::cli
