#include "platform/append_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "platform/posix/descriptor.h"

namespace ringside {
namespace {

constexpr mode_t kReadAndWrite = 0666;

Error failure_to(std::string_view verb, const std::string& name) {
  return {fmt::format("cannot {} {}: {}", verb, name, std::generic_category().message(errno))};
}

}  // namespace

struct AppendFile::Handle : Descriptor {
  using Descriptor::Descriptor;
};

AppendFile::AppendFile(std::unique_ptr<Handle> handle, std::string name)
    : handle_(std::move(handle)), name_(std::move(name)) {}
AppendFile::AppendFile(AppendFile&&) noexcept = default;
AppendFile& AppendFile::operator=(AppendFile&&) noexcept = default;
AppendFile::~AppendFile() = default;

Result<AppendFile> AppendFile::open(const std::string& path, bool must_be_new, const std::string& name) {
  const int flags = O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | (must_be_new ? O_EXCL : 0);
  const int number = ::open(path.c_str(), flags, kReadAndWrite);
  if (number < 0) return failure_to(must_be_new ? "write" : "open", name);
  return AppendFile(std::make_unique<Handle>(number), name);
}

bool AppendFile::try_lock() {
  return flock(handle_->number(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

std::uint64_t AppendFile::size() const {
  struct stat facts {};
  return fstat(handle_->number(), &facts) == 0 ? static_cast<std::uint64_t>(facts.st_size) : 0;
}

Status AppendFile::append(std::string_view bytes) {
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t count = write(handle_->number(), bytes.data() + done, bytes.size() - done);
    if (count >= 0) {
      done += static_cast<std::size_t>(count);
    } else if (errno != EINTR) {
      Error error = failure_to("write", name_);
      if (done > 0 && size() >= done) static_cast<void>(cut_to(size() - done));
      return error;
    }
  }
  return Ok{};
}

Status AppendFile::cut_to(std::uint64_t size) {
  if (ftruncate(handle_->number(), static_cast<off_t>(size)) != 0) return failure_to("shorten", name_);
  return Ok{};
}

Status AppendFile::sync() {
  if (fsync(handle_->number()) != 0 && errno != EINVAL && errno != ENOTSUP) return failure_to("write", name_);
  return Ok{};
}

}  // namespace ringside
