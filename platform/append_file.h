// An open file that is written only at its end.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "platform/result.h"

namespace ringside {

// Nothing is buffered, so what has been appended survives a kill. Others may read the file meanwhile. Errors
// name the file and the cause.
class AppendFile {
 public:
  // Creates the file if it is missing.
  static Result<AppendFile> open(const std::string& path) { return open(path, false, path); }
  // Refuses a file that exists. Errors call it `name`.
  static Result<AppendFile> create(const std::string& path, const std::string& name) {
    return open(path, true, name);
  }

  AppendFile(AppendFile&&) noexcept;
  AppendFile& operator=(AppendFile&&) noexcept;
  ~AppendFile();

  // Fails if another has the lock, which is held until the object goes or the process ends, however it ends.
  // On a file system without locks, as on some clusters, the lock is the file PATH@HOST@PID.lock. Another
  // host may take it once its holder has been dead or suspended for two minutes, and `append` then fails.
  Status lock();

  std::uint64_t size() const;
  // If the bytes do not fit, none of them stay.
  Status append(std::string_view bytes);
  Status cut_to(std::uint64_t size);
  // Makes the file survive a power cut. A network file system may not report a full disk before this.
  Status sync();

 private:
  struct Handle;

  static Result<AppendFile> open(const std::string& path, bool must_be_new, const std::string& name);
  AppendFile(std::unique_ptr<Handle> handle, std::string name);

  std::unique_ptr<Handle> handle_;
  std::string name_;
};

}  // namespace ringside
