// A file that only grows, in whole entries, and that one process holds at a time.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string_view>

#include "platform/append_file.h"

namespace ringside {

// Failures throw std::runtime_error.
class Journal {
 public:
  // Creates the file and its folder if need be.
  explicit Journal(std::filesystem::path path);
  ~Journal();
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;

  std::uint64_t size() const { return file_.size(); }
  // Cuts the file to `size`, and ends its last line if that is open.
  void keep(std::uint64_t size);
  // The entry survives a kill at once. It is forced to the disk unless another was within the last second. If
  // it does not fit, none of it stays.
  void append(std::string_view entry);

 private:
  std::filesystem::path path_;
  AppendFile file_;
  std::chrono::steady_clock::time_point last_synced_;
};

}  // namespace ringside
