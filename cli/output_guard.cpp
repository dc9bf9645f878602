#include "cli/output_guard.h"

#include <fmt/format.h>

#include <filesystem>

#include "cli/commands.h"
#include "match/manifest.h"
#include "platform/files.h"
#include "records/stored_game.h"

namespace ringside::cli {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> files_within(const fs::path& path, bool is_folder) {
  if (!is_folder) return {path};
  return {path, path / kGamesFileName, path / kManifestFileName};
}

std::vector<fs::path> files_of(const Output& output) {
  return files_within(output.path, output.kind == FileKind::kTournament);
}

bool overlap(const std::vector<fs::path>& some, const std::vector<fs::path>& others) {
  for (const fs::path& one : some) {
    for (const fs::path& other : others) {
      if (is_same_file(one, other)) return true;
    }
  }
  return false;
}

[[noreturn]] void refuse(const Output& output, const std::string& cause) {
  throw UsageError(
      fmt::format("{} would overwrite {}, {}; choose another name", output.flag, output.path, cause));
}

void keep_off_inputs(const Output& output, const std::vector<std::string>& inputs) {
  for (const std::string& input : inputs) {
    if (input.empty()) continue;
    std::error_code ignored;
    const bool is_tournament = fs::exists(fs::path(input) / kGamesFileName, ignored);
    if (overlap(files_of(output), files_within(input == "-" ? "/dev/stdin" : input, is_tournament))) {
      refuse(output, "which this command reads");
    }
  }
}

bool holds_something_else(const Output& output) {
  std::error_code ignored;
  // A tournament checks its own folder.
  return output.kind != FileKind::kTournament && fs::is_regular_file(output.path, ignored) &&
         fs::file_size(output.path, ignored) > 0 && !is_stream(output.path) &&
         kind_of_file(output.path) != output.kind;
}

// The others are opened before any work is done.
bool is_written_last(const Output& output) {
  return output.kind != FileKind::kTournament && output.kind != FileKind::kLog &&
         output.kind != FileKind::kSamples && !is_stream(output.path);
}

// A run adds to such a file, or resumes from it.
bool is_carried_on(FileKind kind) {
  return kind == FileKind::kLog || kind == FileKind::kSamples || kind == FileKind::kCheckpoint;
}

}  // namespace

void OutputGuard::add_flag(Flags& flags) {
  flags.toggle("force", is_forced_,
               "replace a file even if Ringside did not write it as this kind of output");
}

void OutputGuard::check(const std::vector<Output>& outputs, const std::vector<std::string>& inputs) const {
  std::vector<Output> checked;
  for (const Output& output : outputs) {
    std::error_code ignored;
    if (output.path.empty() || fs::is_other(output.path, ignored)) continue;
    keep_off_inputs(output, inputs);
    for (const Output& earlier : checked) {
      if (overlap(files_of(output), files_of(earlier))) refuse(output, "which " + earlier.flag + " writes");
    }
    if (!is_forced_ && holds_something_else(output))
      refuse(output, "which Ringside did not write as this kind of output (--force replaces it)");
    checked.push_back(output);
  }
  for (const Output& output : checked) {
    if (is_written_last(output)) AtomicFile::begin(output.path).or_throw();
  }
  for (const Output& output : checked) {
    if (is_carried_on(output.kind) && holds_something_else(output)) fs::remove(resolved(output.path));
  }
}

}  // namespace ringside::cli
