// Every line exchanged with the engines, as "seconds slot engine channel text".
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "platform/append_file.h"

namespace ringside {

// Any thread may write. Failures throw std::runtime_error.
class MatchLog {
 public:
  // The log may lie in the games' `folder`, so that is made first, and taken away again if the log fails.
  MatchLog(const std::string& path, const std::filesystem::path& folder);

  void write(std::uint64_t slot, std::string_view engine, char channel, std::string_view text);
  // One of the runner's own lines.
  void note(std::uint64_t slot, std::string_view text) { write(slot, "-", '=', text); }

 private:
  std::mutex mutex_;
  std::optional<AppendFile> file_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace ringside
