#include "match/engine_files.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "engine/support/digest.h"
#include "platform/spawn.h"
#include "platform/text.h"

namespace ringside {
namespace {

namespace fs = std::filesystem;

std::string describe(const std::string& engine, const std::string& file) {
  return fmt::format("{} of engine {}", quote(file), quote(engine));
}

}  // namespace

std::string describe_changes(const Digests& before, const Digests& now) {
  constexpr std::size_t kMostNamed = 3;
  std::vector<std::string> changed;
  for (const auto& [engine, files] : before) {
    const auto present = now.find(engine);
    if (present == now.end()) continue;
    for (const auto& [file, digest] : files) {
      const auto found = present->second.find(file);
      if (found == present->second.end() || found->second != digest)
        changed.push_back(describe(engine, file));
    }
  }
  const std::size_t count = changed.size();
  if (count == 0) return "";
  if (count > kMostNamed + 1) {
    changed.resize(kMostNamed);
    changed.push_back(fmt::format("{} more files", count - kMostNamed));
  }
  return fmt::format("{} {} changed", fmt::join(changed, " and "), count == 1 ? "has" : "have");
}

void expect_allowed(const std::string& changes, const fs::path& folder, ChangedFiles changed_files) {
  if (changes.empty() || changed_files == ChangedFiles::kAllowed) return;
  throw std::runtime_error(
      fmt::format("{} since the games in {} were played; give another --out, or --allow-changed to mix new "
                  "games with those",
                  changes, folder.string()));
}

EngineFiles::EngineFiles(const std::vector<Player>& players) {
  for (const Player& player : players) {
    const CommandLine& command = player.client.command;
    const auto add_named = [&](const std::string& name, bool is_input) {
      add({player.name, name, fs::path(command.folder) / name, is_input});
    };
    if (const Result<std::string> program = find_program(command))
      add({player.name, command.program, *program, true});
    for (const std::string& argument : command.arguments) {
      // The first is an interpreter's script.
      add_named(argument, &argument == &command.arguments.front());
      if (const std::size_t equals = argument.find('='); equals != std::string::npos)
        add_named(argument.substr(equals + 1), false);
    }
    for (const auto& [name, value] : player.client.options)
      add_named(value, equals_ignoring_case(name, "EvalFile"));
  }
}

EngineFiles::Stamp EngineFiles::stamp_of(const fs::path& path) {
  std::error_code ignored;
  return {fs::file_size(path, ignored), fs::last_write_time(path, ignored)};
}

void EngineFiles::add(File file) {
  file.stamp = stamp_of(file.path);
  const auto known = std::ranges::find(files_, file.path, &File::path);
  const std::optional<std::uint64_t> digest =
      known != files_.end() ? known->digest : digest_of_file(file.path);
  if (!digest) return;
  file.digest = *digest;
  files_.push_back(std::move(file));
}

Digests EngineFiles::digests() const {
  Digests digests;
  for (const File& file : files_)
    digests[file.engine].emplace(file.name, fmt::format("{:016x}", file.digest));
  return digests;
}

std::vector<std::string> EngineFiles::paths() const {
  std::vector<std::string> paths;
  paths.reserve(files_.size());
  for (const File& file : files_) paths.push_back(file.path.string());
  return paths;
}

void EngineFiles::expect_unchanged(const std::string& engine) const {
  for (const File& file : files_) {
    if (file.engine != engine || !file.is_input) continue;
    if (stamp_of(file.path) == file.stamp || digest_of_file(file.path) == file.digest) continue;
    throw std::runtime_error(describe(file.engine, file.name) +
                             " has changed while the games were being played; put it back and resume, or go "
                             "on with --allow-changed");
  }
}

}  // namespace ringside
