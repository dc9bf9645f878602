#include "platform/files.h"

#include <fcntl.h>
#include <unistd.h>

#include "platform/posix/descriptor.h"

namespace ringside {

bool is_stream(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_other(path, ignored) ||
         std::filesystem::equivalent(path, "/dev/stdout", ignored) ||
         std::filesystem::equivalent(path, "/dev/stderr", ignored);
}

std::error_code rename_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code failure;
  std::filesystem::rename(from, to, failure);
  // Not every file system can sync a folder, and the file is whole either way.
  const Descriptor folder(open(to.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
  if (!failure && folder.is_open()) fsync(folder.number());
  return failure;
}

}  // namespace ringside
