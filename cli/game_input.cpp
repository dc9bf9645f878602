#include "cli/game_input.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <utility>

#include "cli/commands.h"
#include "cli/file_kind.h"
#include "platform/files.h"

namespace ringside::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kStandardInput = "-";

void note(const std::string& message) { std::cerr << "ringside: " + message + '\n'; }

bool is_plain_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored) && !fs::exists(games_file_of(path), ignored);
}

// Empty files are left out, since one of them may be where the shell is about to put our output.
std::vector<std::string> files_and_tournaments_in(const fs::path& folder) {
  std::vector<std::string> paths;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    const bool is_hidden = entry->path().filename().string().starts_with('.');
    if (!is_hidden && is_plain_folder(entry->path())) continue;
    entry.disable_recursion_pending();
    if (!is_hidden && (entry->is_directory() || (entry->is_regular_file() && entry->file_size() > 0)))
      paths.push_back(entry->path().string());
  }
  std::ranges::sort(paths);
  return paths;
}

}  // namespace

GameInput::GameInput(const std::vector<std::string>& operands, Wanted wanted) : wanted_(std::move(wanted)) {
  for (const std::string& operand : operands) {
    if (operand != kStandardInput && is_plain_folder(operand)) {
      add_folder(operand);
    } else if (kind_without_games(operand) == FileKind::kPage) {
      // Its style sheet would pass for a list of actions.
      fail(operand + " is a page, and has no games");
    } else {
      sources_.push_back({operand});
    }
  }
}

void GameInput::add_folder(const std::string& folder) try {
  const std::vector<std::string> paths = files_and_tournaments_in(folder);
  if (paths.empty()) fail(folder + " is not a tournament's folder, and has no records");
  for (const std::string& path : paths) {
    if (!kind_without_games(path)) sources_.push_back({.path = path, .was_named = false});
  }
} catch (const fs::filesystem_error& error) {
  fail(fmt::format("cannot list all of {}: {}", folder, error.code().message()));
}

std::vector<std::string> GameInput::sources() const {
  std::vector<std::string> paths;
  paths.reserve(sources_.size());
  for (const Source& source : sources_) paths.push_back(source.path);
  return paths;
}

int GameInput::status() const { return has_failed_ ? kExitFailed : kExitDone; }

void GameInput::fail(const std::string& message) {
  note(message);
  has_failed_ = true;
}

bool GameInput::open_next_source() {
  number_ = 0;
  while (!reader_ && opened_ < sources_.size()) {
    const std::string& source = sources_[opened_++].path;
    const std::string path = games_file_of(source).string();
    if (source == kStandardInput) {
      reader_.emplace(std::cin, "standard input", wanted_.variant);
    } else if (Result<std::ifstream> file = open_input(path)) {
      file_ = std::move(*file);
      reader_.emplace(file_, path, wanted_.variant);
    } else {
      fail(file.error().message);
    }
  }
  return reader_.has_value();
}

std::optional<FoundGame> GameInput::next_in_source() {
  const Source& source = sources_[opened_ - 1];
  while (number_ != wanted_.number) {
    std::optional<Result<Record>> record = reader_->next();
    if (!record && wanted_.number) {
      fail(
          fmt::format("{}: there is no game {}: the last is game {}", source.path, *wanted_.number, number_));
    }
    if (!record) break;
    if (!reader_->has_met_game()) {
      source.was_named ? fail(record->error().message)
                       : note(source.path + " is passed over: it has no game");
      break;
    }
    ++number_;
    if (wanted_.number && number_ != wanted_.number) continue;
    if (!*record) {
      fail(record->error().message);
    } else if (wanted_.filter.passes(**record)) {
      for (const std::string& warning : reader_->warnings()) note(warning);
      return FoundGame{std::move(**record), source.path, number_, reader_->place()};
    } else {
      ++left_out_;
    }
  }
  return std::nullopt;
}

std::optional<FoundGame> GameInput::next() {
  while (reader_ || open_next_source()) {
    if (std::optional<FoundGame> game = next_in_source()) {
      has_found_ = true;
      return game;
    }
    reader_.reset();
  }
  if (!has_found_ && left_out_ > 0) note(fmt::format("no game passes the filters, out of {}", left_out_));
  if (!has_found_ && left_out_ == 0 && !has_failed_) fail("no game was found");
  return std::nullopt;
}

}  // namespace ringside::cli
