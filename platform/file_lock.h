// Keeping two runs from writing one file.
#pragma once

#include <string>
#include <utility>

#include "platform/append_file.h"

namespace ringside {

// The lock of an AppendFile, for a file that is written in some other way. A file that is replaced loses its
// lock, so lock another beside it.
class FileLock {
 public:
  // Creates the file if it is missing, and does not wait for another holder.
  static Result<FileLock> take(const std::string& path) {
    Result<AppendFile> file = AppendFile::open(path);
    if (!file) return file.error();
    if (const Status locked = file->lock(); !locked) return locked.error();
    return FileLock(std::move(*file));
  }

 private:
  explicit FileLock(AppendFile file) : file_(std::move(file)) {}

  AppendFile file_;
};

}  // namespace ringside
