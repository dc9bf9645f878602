// The files that engines are made of, so that one which is rebuilt is not mixed into another's results.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "match/player.h"

namespace ringside {

// By the engine's name, and then by the file's as its keys give it.
using Digests = std::map<std::string, std::map<std::string, std::string>>;

// Like "'./bot' of engine 'new' has changed", or empty. A file that is only in `now` is taken for something
// that the engine wrote.
std::string describe_changes(const Digests& before, const Digests& now);

// Whether games may be counted together although an engine's files differ between them.
enum class ChangedFiles : std::uint8_t { kRefused, kAllowed };

// Throws std::runtime_error for `changes` since the games in `folder`, unless they are allowed.
void expect_allowed(const std::string& changes, const std::filesystem::path& folder,
                    ChangedFiles changed_files);

// Each player's program, and every file that one of its arguments or options names.
class EngineFiles {
 public:
  explicit EngineFiles(const std::vector<Player>& players);

  Digests digests() const;
  std::vector<std::string> paths() const;
  // Throws std::runtime_error if the engine's program, script or network is no longer the same. Its other
  // files may be ones that it writes. Any thread may call this.
  void expect_unchanged(const std::string& engine) const;

 private:
  using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;
  struct File {
    std::string engine;
    std::string name;
    std::filesystem::path path;
    bool is_input = false;  // for certain
    Stamp stamp;            // spares reading it again
    std::uint64_t digest = 0;
  };

  static Stamp stamp_of(const std::filesystem::path& path);
  void add(File file);

  std::vector<File> files_;
};

}  // namespace ringside
