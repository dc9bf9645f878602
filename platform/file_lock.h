// Keeping two runs from writing one file.
#pragma once

#include <string>
#include <utility>

#include "platform/result.h"

namespace ringside {

// Held until the object goes or the process ends, however it ends.
class FileLock {
 public:
  // Creates the file if it is missing, and does not wait for another holder.
  static Result<FileLock> take(const std::string& path);

  FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  ~FileLock();

 private:
  explicit FileLock(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
};

}  // namespace ringside
